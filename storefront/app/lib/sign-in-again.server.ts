import { redirect } from "react-router"
import { referringPath, wantsPage } from "./request.server"
import { loginPath, pagePathOf, withQuery } from "./paths"

/**
 * The answer to a form from a login that has ended. With scripts its draft waits in the browser.
 * Without, a 307 makes the browser send it on to a page that holds it, and then sends it to `target`.
 */
export function signInAgain(request: Request, target = pagePathOf(request)): Response {
  const next = referringPath(request)
  if (!wantsPage(request)) return redirect(loginPath(next), 303)
  return redirect(withQuery("/login-again", new URLSearchParams({ target, next })), 307)
}
