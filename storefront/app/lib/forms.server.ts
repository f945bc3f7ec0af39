import { data, redirect } from "react-router"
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

/** Whether the browser itself sent the form, with no script to read the reply. */
export function wantsPage(request: Request): boolean {
  return request.headers.get("accept")?.includes("text/html") ?? false
}

/** Returns to the page that a form was on. Only its path is used, so it cannot lead off the site. */
export function redirectBack(request: Request): Response {
  const referrer = request.headers.get("referer") ?? ""
  const { pathname, search } = URL.canParse(referrer)
    ? new URL(referrer)
    : { pathname: "/", search: "" }
  return redirect(pathname.replace(/^\/*/, "/") + search, 303)
}

// A cookie holds 4 kB in all.
const MOST_FLASHED = 2
const LONGEST_FLASH = 250

/** Shows messages on the next page. */
export function flash({ session }: Visit, ...toasts: Toast[]): void {
  if (toasts.length === 0) return
  const fitted = toasts.slice(0, MOST_FLASHED).map(({ kind, message }) => ({
    kind,
    message:
      message.length > LONGEST_FLASH ? `…${message.slice(-LONGEST_FLASH).toWellFormed()}` : message,
  }))
  session.flash("toasts", fitted)
}
