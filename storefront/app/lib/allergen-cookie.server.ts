import { type AllergenProfile, readProfile, writeProfile } from "#contracts/labels/allergen-profile"
import type { Site } from "./site.server"

const YEAR_SECONDS = 365 * 24 * 60 * 60
const NONE = "none"

function cookieOf(request: Request): string | undefined {
  return /(?:^|;\s*)allergens=([^;]*)/.exec(request.headers.get("cookie") ?? "")?.[1]
}

export function profileOf(request: Request): AllergenProfile {
  return readProfile(cookieOf(request))
}

/** Whether this device has allergens set, or has been told that there are none. */
export function hasAnsweredAllergens(request: Request): boolean {
  return cookieOf(request) === NONE || profileOf(request).avoid.length > 0
}

/** An empty profile is kept as the answer "none". Null removes the cookie. */
export function profileCookie(profile: AllergenProfile | null, { publicUrl }: Site): string {
  const value = profile ? writeProfile(profile) || NONE : ""
  const secure = publicUrl.startsWith("https:") ? "; Secure" : ""
  return `allergens=${value}; Path=/; Max-Age=${value ? YEAR_SECONDS : 0}; HttpOnly; SameSite=Lax${secure}`
}

/** Keeps any that are set: the reminder may have been left open in one tab while they were set in another. */
export function answerNoAllergens(request: Request, site: Site): Record<string, string> {
  return { "set-cookie": profileCookie(profileOf(request), site) }
}
