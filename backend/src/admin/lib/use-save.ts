import { type FormEvent, useRef, useState } from "react"
import type { FieldPath, FieldValues, UseFormReturn } from "react-hook-form"
import type { Clash, Origin, Side } from "#contracts/common/edit"
import { newKey } from "./keys"
import { withPutBack } from "./put-back"
import { NoAnswer, RequestError } from "./request"

const NEVER_TWICE = "If it was saved, it will not be saved twice."

/** Send `origin` beside the values, so that only what was changed is saved, and only once. */
export type Save<Values, Result> = (values: Values, origin: Origin<Values>) => Promise<Result>

export interface Saving {
  submit: (event: FormEvent) => void
  /** Why the last save was refused, if a colleague had changed the same fields. */
  clashes: Clash[]
  /** Saves again, with that side's value for each of the clashes. */
  keep: (side: Side) => void
}

/** The fields of a `RequestError` are shown at the form's own. */
export function showFailure<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  error: unknown,
): void {
  const fields = error instanceof RequestError ? Object.entries(error.fields) : []
  for (const [index, [name, message]] of fields.entries()) {
    form.setError(name as FieldPath<Values>, { message }, { shouldFocus: index === 0 })
  }
  const cause = error instanceof Error ? error.message : ""
  form.setError("root", {
    message: error instanceof NoAnswer ? `${cause} ${NEVER_TWICE}` : `Not saved. ${cause}`,
  })
}

/** Sends a form. If that fails, the typing stays. */
export function useSave<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  save: Save<Values, void>,
): Saving {
  const [clashes, setClashes] = useState<Clash[]>([])
  const untilSaved = useRef({ formId: newKey(), choices: {} })
  const unanswered = useRef<Values[]>([])

  async function send(values: Values): Promise<void> {
    const base = unanswered.current.reduce<unknown>(
      (soFar, sent) => withPutBack(soFar, sent, values),
      form.formState.defaultValues,
    )
    try {
      await save(values, { ...untilSaved.current, base: base as Values })
      unanswered.current = []
      untilSaved.current = { formId: newKey(), choices: {} }
      setClashes([])
    } catch (error) {
      if (error instanceof NoAnswer) unanswered.current.push(values)
      showFailure(form, error)
      const found = error instanceof RequestError ? error.clashes : []
      if (found.length > 0) form.clearErrors("root")
      setClashes(found)
    }
  }

  function submit(event?: FormEvent): void {
    // The last refusal's errors would otherwise hold the form back.
    form.clearErrors()
    void form.handleSubmit(send)(event)
  }

  function keep(side: Side): void {
    const chosen = Object.fromEntries(clashes.map(({ id }) => [id, side]))
    untilSaved.current.choices = { ...untilSaved.current.choices, ...chosen }
    setClashes([])
    submit()
  }

  return { submit, clashes, keep }
}
