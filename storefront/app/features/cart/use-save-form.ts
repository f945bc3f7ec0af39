import { type Ref, useRef } from "react"
import { useSubmit } from "react-router"

/** Lets a change of choice send its whole form, without moving the page. */
export function useSaveForm(): { form: Ref<HTMLFormElement>; save: () => void } {
  const form = useRef<HTMLFormElement>(null)
  const submit = useSubmit()
  return {
    form,
    save: () =>
      void submit(form.current, { replace: true, preventScrollReset: true, flushSync: true }),
  }
}
