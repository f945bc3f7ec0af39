import { createHash } from "node:crypto"
import { redirect } from "react-router"
import { referringPath, wantsPage } from "./request.server"
import { loginPath, pagePathOf, withQuery } from "./paths"

/** Tells accounts apart in a cookie or a page, without spelling out the address. */
export function ownerMark({ email }: { email: string }): string {
  return createHash("sha256").update(email).digest("base64url").slice(0, 16)
}

/**
 * The answer to a form from a login that has ended. With scripts its draft waits in the browser.
 * Without, a 307 makes the browser send it on to a page that holds it, and then sends it to `target`.
 */
export function signInAgain(request: Request, target = pagePathOf(request)): Response {
  const next = referringPath(request)
  if (!wantsPage(request)) return redirect(loginPath(next), 303)
  return redirect(withQuery("/login-again", new URLSearchParams({ target, next })), 307)
}
