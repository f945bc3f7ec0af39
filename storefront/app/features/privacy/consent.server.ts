import type { Consent } from "~/lib/root-data"

const YEAR_SECONDS = 365 * 24 * 60 * 60

export function toConsent(text: string | undefined): Consent | null {
  return text === "accepted" || text === "refused" ? text : null
}

export function readConsent(request: Request): Consent | null {
  return toConsent(/(?:^|;\s*)cookieConsent=(\w+)/.exec(request.headers.get("cookie") ?? "")?.[1])
}

export function consentCookie(consent: Consent): string {
  return `cookieConsent=${consent}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`
}
