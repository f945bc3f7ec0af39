import type { FormEvent } from "react"
import type { Refused } from "~/lib/backend.server"
import { showToast } from "~/lib/toasts"

const MESSAGE = "Passwords do not match."

export function stopIfPasswordsDiffer(event: FormEvent<HTMLFormElement>): void {
  const form = new FormData(event.currentTarget)
  if (form.get("password") === form.get("confirmPassword")) return
  event.preventDefault()
  showToast("error", MESSAGE)
}

/** The same rule, for a form sent without scripts. */
export function passwordMismatch({
  password,
  confirmPassword = password,
}: Record<string, string>): Refused | null {
  if (password === confirmPassword) return null
  return {
    ok: false,
    status: 400,
    refusal: { code: "invalid", message: MESSAGE, fields: { confirmPassword: MESSAGE } },
  }
}
