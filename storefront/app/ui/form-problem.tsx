import { type ReactNode, useEffect, useRef } from "react"
import type { FormReply } from "~/lib/form-reply"
import { Alert } from "./alert"

/** Put it inside the form. It shows a fault that belongs to no field, or else moves to the first that has one. */
export function FormProblem({ reply }: { reply: FormReply | null | undefined }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!reply) return
    const wrong = box.current?.closest("form")?.querySelector<HTMLElement>("[aria-invalid]")
    if (wrong) wrong.focus()
    // On a phone, the top of a long form is out of sight from its button.
    else box.current?.scrollIntoView({ block: "nearest" })
  }, [reply])
  const loose = reply && Object.keys(reply.fields).length === 0
  return (
    <div ref={box} className="col-span-full empty:hidden">
      {loose && <Alert kind="error">{reply.message}</Alert>}
    </div>
  )
}
