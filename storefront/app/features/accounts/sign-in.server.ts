import { redirect } from "react-router"
import type { SignInReply } from "#contracts/accounts/account"
import type { Answer } from "~/lib/backend.server"
import { flash } from "~/lib/forms.server"
import { localPath } from "~/lib/paths"
import type { Visit } from "~/lib/visit.server"

type Fields = Record<string, string>

export function startSession(
  visit: Visit,
  { token, refusals }: SignInReply,
  message: string,
  next: string | null | undefined,
): Response {
  visit.session.set("login", token)
  visit.session.unset("joining")
  const landing = localPath(next)
  // Its query can be longer than a cookie has room for.
  visit.session.set("landing", landing.replace(/[?#].*/, "").slice(0, 200))
  flash(
    visit,
    { kind: "success", message },
    ...(refusals.length ? [{ kind: "info" as const, message: refusals.join(" ") }] : []),
  )
  return redirect(landing, 303)
}

/** Leaves nothing of the shopper's in the browser, the dashboard's cookie included. */
export function forgetSession({ session }: Visit, next?: string | null): Response {
  for (const key of Object.keys(session.data)) session.unset(key as "login")
  return redirect(localPath(next), {
    status: 303,
    headers: { "set-cookie": "connect.sid=; Path=/; Max-Age=0" },
  })
}

export async function sendHomeIfSignedIn(
  visit: Visit,
  request: Request,
): Promise<{ next: string }> {
  const next = localPath(new URL(request.url).searchParams.get("next"))
  if (visit.session.has("login") && (await visit.backend.readFrame()).account)
    throw redirect(/^\/(login|register)/.test(next) ? "/" : next)
  return { next }
}

export function signIn(
  { backend }: Visit,
  { email, password }: Fields,
): Promise<Answer<SignInReply & { isStaff: boolean }>> {
  return backend.write("POST /shop/logins", { input: { email, password } })
}

export function signOut({ backend }: Visit, request: Request): Promise<Answer<unknown>> {
  return backend.write("POST /shop/logins/end", {
    headers: { cookie: request.headers.get("cookie") ?? "" },
  })
}

export function register(
  { backend }: Visit,
  { name, email, password }: Fields,
): Promise<Answer<SignInReply>> {
  return backend.write("POST /shop/registrations", { input: { name, email, password } })
}

export function askForReset({ backend }: Visit, { email }: Fields): Promise<Answer<unknown>> {
  return backend.write("POST /shop/resets", { input: { email } })
}

export function resetPassword(
  { backend }: Visit,
  { token, password }: Fields,
): Promise<Answer<SignInReply>> {
  return backend.write("POST /shop/resets/finish", { input: { token, password } })
}

/** Signs staff in to the dashboard too, by putting its cookie on `response`. */
export async function openDashboard(
  { backend }: Visit,
  response: Response,
): Promise<Answer<unknown>> {
  const answer = await backend.write("POST /shop/account/dashboard")
  if (answer.ok) for (const cookie of answer.cookies) response.headers.append("set-cookie", cookie)
  return answer
}
