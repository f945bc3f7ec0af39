import { showToast } from "~/lib/toasts"
import { enter, fieldsIn, type FormField, isTick, KEPT, keyOf, valueOf } from "./draft-fields"
import { isStale, readDraft, setDraft } from "./draft-store"

const ADDRESS_PARTS = "[autocomplete*=address-],[autocomplete$=postal-code]"

/** The fields that have been offered their draft, and the values that each has been served or has sent. */
const met = new WeakMap<FormField, { key: string; saved: string[] }>()
/** What was last clicked, until something is typed or sent. */
let clicked: EventTarget | null = null
let restoring = false
let lastSent: HTMLFormElement | null = null
/** Fields that the shop has accepted, until the page has shown the outcome. */
let accepted: { field: FormField; finished: boolean }[] = []

function keep(field: FormField): void {
  const over = [...new Set([...(met.get(field)?.saved ?? []), valueOf(field, true)])]
  setDraft(keyOf(field), { value: valueOf(field), over, typedAt: Date.now() })
}

/** Hidden fields count, since one may carry what was typed in an earlier step. */
export function forgetForm(form: HTMLFormElement | null): void {
  for (const field of fieldsIn(form, "[name]")) setDraft(keyOf(field))
}

function keepWithAddress(field: FormField): void {
  keep(field)
  // Or a new street or postcode would come back among the other parts of a saved address.
  if (field.matches(ADDRESS_PARTS))
    fieldsIn(field.form, `${ADDRESS_PARTS},[autocomplete$=organization]`).forEach(keep)
}

function onInput({ target }: Event): void {
  const field = target as FormField
  if (restoring || !field.matches(KEPT) || (isTick(field) && field !== clicked)) return
  if (!isTick(field)) clicked = null
  keepWithAddress(field)
}

function onClick({ target }: Event): void {
  clicked = target
  if (target instanceof Element)
    forgetForm(target.closest("[data-discards]")?.closest("form") ?? null)
}

function onFormData({ target }: Event): void {
  lastSent = target as HTMLFormElement
}

function restoreForm(form: HTMLFormElement): void {
  const found = fieldsIn(form).flatMap((field) => {
    const key = keyOf(field)
    if (met.get(field)?.key === key) return []
    const served = valueOf(field, true)
    met.set(field, { key, saved: [served] })
    const draft = readDraft(key)
    return draft ? { field, draft, served } : []
  })
  // All or nothing, because half of one address and half of another is no address.
  if (found.some(({ draft, served }) => isStale(draft, served))) return forgetForm(form)
  restoring = true
  const changed = found.filter(({ field, draft }) => enter(field, draft.value))
  restoring = false
  for (const { field } of found) keep(field)
  // Or a ticked allergen could be taken for a saved one.
  if (changed.length > 0 && form.closest("main"))
    showToast("info", "We have put back what you entered. It has not been sent yet.")
}

export function restoreDrafts(): void {
  for (const form of document.forms) restoreForm(form)
}

/** Keeps what is entered in any form, and puts it back when that form next appears. */
export function watchForms(signal: AbortSignal): void {
  // Filled in before scripts arrived.
  for (const field of fieldsIn(document)) if (valueOf(field) !== valueOf(field, true)) keep(field)
  const listening = { capture: true, signal }
  addEventListener("input", onInput, listening)
  addEventListener("click", onClick, listening)
  addEventListener("formdata", onFormData, listening)
  const observer = new MutationObserver(restoreDrafts)
  observer.observe(document.body, { childList: true, subtree: true })
  signal.addEventListener("abort", () => observer.disconnect())
}

/** Call as a form leaves, and call the result if the shop accepts it. `finished` is for a redirect. */
export function noteSending(): (finished: boolean) => void {
  const form = lastSent
  // A tick that sends its own form is the server's to remember.
  for (const field of fieldsIn(form)) if (field === clicked && isTick(field)) setDraft(keyOf(field))
  clicked = lastSent = null
  // Even a refused form may be saved in part, as the checkout is.
  for (const field of fieldsIn(form)) met.get(field)?.saved.push(valueOf(field))
  const drafted = (): FormField[] => fieldsIn(form).filter((field) => readDraft(keyOf(field)))
  drafted().forEach(keep)
  const sent = new Map(fieldsIn(form).map((field) => [field, valueOf(field)]))
  return (finished) => {
    const typedSince = drafted().filter((field) => valueOf(field) !== sent.get(field))
    accepted.push(...drafted().map((field) => ({ field, finished })))
    forgetForm(form)
    // The shop never had these, and the shopper may leave before `keepUnfinished` runs.
    if (!finished && form?.isConnected) typedSince.forEach(keep)
  }
}

/**
 * A form that still shows what it sent is only part of the way through, as the checkout is after
 * a change of delivery. So is one whose redirect brought an error.
 */
export function keepUnfinished(failed: boolean): void {
  for (const { field, finished } of accepted)
    if (field.isConnected && (failed || !finished) && (valueOf(field) || isTick(field)))
      keepWithAddress(field)
  accepted = []
}
