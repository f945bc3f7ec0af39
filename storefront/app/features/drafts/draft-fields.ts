import { LINES_PATH } from "~/features/cart/cart-store"

export type FormField = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement

// The address bar holds what other forms say, and the cart its quantities.
const FIELDS = `form[method=post]:not([action^="${LINES_PATH}"]) :is(input,textarea,select)[name]`
// A tick that a form insists on is a consent, which must be given afresh.
const NEVER_KEPT = `[type=hidden],[type=file],[type=checkbox][required],[readonly],[type=password],[name*=password i],[name*=token i],[autocomplete*=cc-],[autocomplete=one-time-code]`
export const KEPT = `${FIELDS}:not(${NEVER_KEPT})`
/** The hidden fields that say what a form is about. The others change while it is filled in. */
const SUBJECT_NAME = /^(intent|post|id|(?!quote).+Id)$/

export function fieldsIn(parent: ParentNode | null, selector = KEPT): FormField[] {
  return [...(parent?.querySelectorAll<FormField>(selector) ?? [])]
}

export function pathOf(form: HTMLFormElement | null): string {
  return new URL(form?.getAttribute("action") ?? "", location.href).pathname
}

export function isTick(field: FormField): field is HTMLInputElement {
  return field.type === "checkbox" || field.type === "radio"
}

/** Where the form goes, what it is about, and which field this is. Radio buttons share one. */
export function keyOf({ form, name, type, value }: FormField): string {
  return [
    pathOf(form),
    ...fieldsIn(form, "[type=hidden]").flatMap((hidden) =>
      SUBJECT_NAME.test(hidden.name) ? hidden.value : [],
    ),
    name,
    type === "checkbox" ? value : "",
  ].join(" ")
}

/** What the field holds now or, with `asServed`, what the page gave it. */
export function valueOf(field: FormField, asServed = false): string {
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options]
    const served = options.find((option) => option.defaultSelected) ?? options[0]
    return asServed ? (served?.value ?? "") : field.value
  }
  // A textarea's value has no carriage returns.
  if (!isTick(field)) return asServed ? field.defaultValue.replaceAll("\r", "") : field.value
  const group =
    field.type === "radio"
      ? fieldsIn(field.form, "[type=radio]").filter(({ name }) => name === field.name)
      : [field]
  return (
    group.filter(isTick).find((tick) => (asServed ? tick.defaultChecked : tick.checked))?.value ??
    ""
  )
}

/** Enters a value as the shopper would, so that whatever depends on the field follows. True if it changed. */
export function enter(field: FormField, value: string): boolean {
  const isOffered =
    field instanceof HTMLSelectElement
      ? [...field.options].some((option) => option.value === value)
      : field.type !== "radio" || field.value === value
  if (!isOffered || valueOf(field) === value) return false
  field.closest("details")?.setAttribute("open", "")
  if (isTick(field)) field.click()
  else {
    // React ignores a value that is set through the element's own property.
    Reflect.set(Object.getPrototypeOf(field) as object, "value", value, field)
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }))
  }
  return true
}
