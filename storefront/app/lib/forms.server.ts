import { data, redirect } from "react-router"
import type { Refused } from "./backend.server"
import type { FormReply } from "./form-reply"
import { referringPath } from "./request.server"
import type { Toast } from "./toasts"
import type { Visit } from "./visit.server"

export type Reply<Data> = ReturnType<typeof data<Data>>

export async function readForm(request: Request): Promise<Record<string, string>> {
  const form = await request.formData().catch(() => {
    throw data({ code: "invalid", message: "The form could not be read." }, 400)
  })
  return Object.fromEntries(
    [...form].filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  )
}

export function redirectBack(request: Request): Response {
  return redirect(referringPath(request), 303)
}

/** Passwords are never sent back. `outage` is the form's own words for a shop that is not answering. */
export function refuseForm(
  { status, refusal }: Refused,
  form: Record<string, string>,
  outage?: string,
): Reply<FormReply> {
  const typed = Object.fromEntries(Object.entries(form).filter(([name]) => !/password/i.test(name)))
  return data(
    { message: (status >= 500 && outage) || refusal.message, fields: refusal.fields ?? {}, typed },
    status,
  )
}

// A cookie holds 4 kB in all.
const MOST_FLASHED = 2
const FLASH_BYTES = 900

/** Shows messages on the next page. */
export function flash({ session }: Visit, ...toasts: Toast[]): void {
  if (toasts.length === 0) return
  const fitted = toasts.slice(0, MOST_FLASHED).map(({ kind, message }) => {
    const kept = Buffer.from(message).subarray(0, FLASH_BYTES).toString()
    return { kind, message: kept === message ? message : `${kept.slice(0, -1).toWellFormed()}…` }
  })
  session.flash("toasts", fitted)
}
