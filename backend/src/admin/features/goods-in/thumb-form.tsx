import { Button, Hint } from "@medusajs/ui"
import { useMutation } from "@tanstack/react-query"
import type { FormEvent, KeyboardEvent, ReactElement, ReactNode } from "react"
import { type FieldPath, type FieldValues, type UseFormReturn, useFormState } from "react-hook-form"
import { BIG_BOXES, BIG_BUTTON } from "../../components/thumb-sizes"
import { showFailure } from "../../lib/use-save"

/** Scans and saves take turns, so the next case can be scanned while the last is being saved. */
export const IN_TURN = { scope: { id: "shelf-work" }, networkMode: "always" } as const

interface ThumbFormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>
  save: (values: Values) => Promise<void>
  saveLabel: string
  onCancel: () => void
  children: ReactNode
}

/** A form for one hand. It is left once saved, and keeps what was typed if it is refused. */
export function ThumbForm<Values extends FieldValues>({
  form,
  save,
  saveLabel,
  onCancel,
  children,
}: ThumbFormProps<Values>): ReactElement {
  const { errors } = useFormState({ control: form.control })
  const saving = useMutation({
    ...IN_TURN,
    mutationFn: save,
    onError: (error) => showFailure(form, error),
  })

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    if (saving.isPending) return
    form.clearErrors()
    // A date that is half typed reads as none at all.
    const unfinished = [...event.currentTarget.querySelectorAll("input")].find(
      ({ validity }) => validity.badInput,
    )
    if (!unfinished) return saving.mutate(form.getValues())
    form.setError("root", { message: "Not saved. Finish the date, or clear it." })
    unfinished.focus()
  }

  function forgetFault({ target }: FormEvent): void {
    if (target instanceof HTMLInputElement) form.clearErrors(target.name as FieldPath<Values>)
  }

  // A scanner too slow to be recognised also ends with Enter. Only a box for a number can tell.
  function keepEnterFromText(event: KeyboardEvent): void {
    const { key, target } = event
    if (key === "Enter" && target instanceof HTMLInputElement && target.inputMode !== "numeric")
      event.preventDefault()
  }

  return (
    <form
      noValidate
      onSubmit={submit}
      onChange={forgetFault}
      onKeyDownCapture={keepEnterFromText}
      className="[&_*]:scroll-mb-32"
    >
      <div className={`flex flex-col gap-y-4 px-6 py-4 ${BIG_BOXES}`}>{children}</div>
      <div className="bg-ui-bg-base sticky bottom-0 z-[1] grid grid-cols-3 gap-3 border-t px-6 py-3">
        {errors.root && (
          <Hint variant="error" role="alert" className="col-span-full">
            {errors.root.message}
          </Hint>
        )}
        <Button
          type="button"
          variant="secondary"
          className={BIG_BUTTON}
          disabled={saving.isPending}
          onClick={onCancel}
        >
          Cancel
        </Button>
        <Button
          type="submit"
          className={`col-span-2 ${BIG_BUTTON}`}
          aria-disabled={saving.isPending}
        >
          {saving.isPending ? "Saving..." : saveLabel}
        </Button>
      </div>
    </form>
  )
}
