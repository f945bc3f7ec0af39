import { data, redirect, redirectDocument } from "react-router"
import type { Refused } from "~/lib/backend.server"
import { flash } from "~/lib/forms.server"
import { localPath, loginPath } from "~/lib/paths"
import type { Visit } from "~/lib/visit.server"
import { startSession } from "./sign-in.server"
import { type Provider, PROVIDER_NAMES, PROVIDERS } from "./social-providers"

// Both are kept in the cookie, which holds 4 kB in all.
const LONGEST_NEXT = 500
const LONGEST_REASON = 200

const LOGGED_IN = "Successfully logged in!"

export function providerNamed(name: string): Provider {
  const provider = PROVIDERS.find((known) => known === name)
  if (!provider) throw data({}, 404)
  return provider
}

function describeReason(provider: Provider, reason: string): string {
  const name = PROVIDER_NAMES[provider]
  return /redirect/i.test(reason)
    ? `Redirect URL configuration error. Please check your ${name} OAuth settings.`
    : `Failed to login with ${name}: ${reason.slice(0, LONGEST_REASON).toWellFormed()}`
}

function describeRefusal(provider: Provider, { status, refusal }: Refused): string {
  return status === 404
    ? `${PROVIDER_NAMES[provider]} login is not configured. Please use another login method.`
    : describeReason(provider, refusal.message)
}

/** Why the provider sent the shopper back without a code. Facebook has two ways of saying it. */
function reasonIn(query: URLSearchParams): string | null {
  if (query.get("error") === "access_denied") return "You cancelled signing in."
  return query.get("error_description") || query.get("error_message") || query.get("error")
}

function backToForm(visit: Visit, message: string, page: string, next: string): Response {
  flash(visit, { kind: "error", message })
  return redirect(loginPath(next, page), 303)
}

export async function leaveForProvider(
  visit: Visit,
  provider: Provider,
  form: Record<string, string>,
): Promise<Response> {
  const page = form.from === "/register" ? form.from : "/login"
  const wanted = localPath(form.next)
  const next = wanted.length > LONGEST_NEXT ? "/" : wanted
  const answer = await visit.backend.write("POST /shop/social/:provider", { provider })
  if (!answer.ok) return backToForm(visit, describeRefusal(provider, answer), page, next)

  const { location } = answer.value
  const state = new URL(location).searchParams.get("state") ?? ""
  visit.session.set("social", { provider, state, page, next })
  return redirectDocument(location, 303)
}

/** Only the browser that set out may come back, or a link could sign it in to a stranger's account. */
export async function returnFromProvider(
  visit: Visit,
  provider: Provider,
  query: URLSearchParams,
): Promise<Response> {
  const begun = visit.session.get("social")
  if (begun?.provider !== provider || begun.state !== query.get("state")) {
    // Such as Back, straight after signing in.
    if (!begun && visit.session.has("login")) return redirect("/", 303)
    const stray = "The attempt has expired, or began in another browser. Please try again."
    return backToForm(visit, describeReason(provider, stray), "/login", begun?.next ?? "/")
  }
  visit.session.unset("social")
  const { state, page, next } = begun
  const reason = reasonIn(query)
  if (reason) return backToForm(visit, describeReason(provider, reason), page, next)

  const code = query.get("code") ?? undefined
  const answer = await visit.backend.write("POST /shop/social/:provider/return", {
    provider,
    input: {
      code,
      state,
      // The same key again, so that the link from an earlier try still works.
      browserKey: visit.session.get("joining")?.browserKey,
    },
  })
  if (!answer.ok) return backToForm(visit, describeRefusal(provider, answer), page, next)
  if ("token" in answer.value) return startSession(visit, answer.value, LOGGED_IN, next)
  visit.session.set("joining", { browserKey: answer.value.browserKey, next })
  return redirect("/check-email", 303)
}

export async function confirmLogin(visit: Visit, token: string): Promise<Response> {
  const { browserKey = "", next = "/" } = visit.session.get("joining") ?? {}
  const answer = await visit.backend.write("POST /shop/joins", { input: { token, browserKey } })
  return answer.ok
    ? startSession(visit, answer.value, LOGGED_IN, next)
    : backToForm(visit, answer.refusal.message, "/login", next)
}
