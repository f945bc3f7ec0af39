import { Button, Hint, toast } from "@medusajs/ui"
import { useIsMutating } from "@tanstack/react-query"
import type { FormEvent, ReactElement, ReactNode } from "react"
import { type FieldPath, type FieldValues, type UseFormReturn, useFormState } from "react-hook-form"
import { RequestError } from "../lib/request"
import { LeavePrompt } from "./leave-prompt"

export interface SaveFormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>
  /** Gives the values as stored. The fields of a `RequestError` are shown at the form's own. */
  save: (values: Values) => Promise<Values>
  successMessage: string
  /** In place of a plain Save button. */
  submit?: { label: string; busyLabel: string; disabled?: boolean }
  /** Further buttons, at the start of the footer. */
  actions?: ReactNode
  children: ReactNode
}

export function showFailure<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  error: unknown,
): void {
  const fields = error instanceof RequestError ? Object.entries(error.fields) : []
  for (const [index, [name, message]] of fields.entries()) {
    form.setError(name as FieldPath<Values>, { message }, { shouldFocus: index === 0 })
  }
  form.setError("root", { message: `Not saved. ${error instanceof Error ? error.message : ""}` })
}

/** The server is the only judge of what is valid, so each rule and its message exist once. */
export function SaveForm<Values extends FieldValues>({
  form,
  save,
  successMessage,
  submit: button = { label: "Save", busyLabel: "Saving..." },
  actions,
  children,
}: SaveFormProps<Values>): ReactElement {
  const { isDirty, isSubmitting, errors } = useFormState({ control: form.control })
  // An upload under way has yet to put its address in the form.
  const isBusy = useIsMutating() > 0

  async function saveValues(values: Values): Promise<void> {
    try {
      const saved = await save(values)
      const typedMeanwhile = JSON.stringify(form.getValues()) !== JSON.stringify(values)
      form.reset(saved, { keepValues: typedMeanwhile, keepDirty: typedMeanwhile })
      toast.success(successMessage)
    } catch (error) {
      showFailure(form, error)
    }
  }

  function submit(event: FormEvent): void {
    // The last refusal's errors would otherwise hold the form back.
    form.clearErrors()
    void form.handleSubmit(saveValues)(event)
  }

  return (
    <form noValidate onSubmit={submit} className="divide-y [&_*]:scroll-mb-32">
      {children}
      <div className="bg-ui-bg-base sticky bottom-0 flex flex-wrap items-center justify-end gap-x-4 gap-y-3 px-6 py-4">
        {actions && <div className="mr-auto flex items-center gap-x-3">{actions}</div>}
        {errors.root && (
          <Hint variant="error" role="alert">
            {errors.root.message}
          </Hint>
        )}
        {!errors.root && isDirty && <Hint>Unsaved changes</Hint>}
        <Button type="submit" size="small" disabled={isSubmitting || isBusy || button.disabled}>
          {isSubmitting ? button.busyLabel : button.label}
        </Button>
      </div>
      {isDirty && <LeavePrompt />}
    </form>
  )
}
