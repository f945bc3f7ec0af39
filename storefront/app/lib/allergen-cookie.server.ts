import { type AllergenProfile, readProfile, writeProfile } from "#contracts/labels/allergen-profile"
import type { Site } from "./site.server"

const YEAR_SECONDS = 365 * 24 * 60 * 60

export function profileOf(request: Request): AllergenProfile {
  return readProfile(/(?:^|;\s*)allergens=([^;]*)/.exec(request.headers.get("cookie") ?? "")?.[1])
}

/** An empty profile removes the cookie. */
export function profileCookie(profile: AllergenProfile, { publicUrl }: Site): string {
  const value = writeProfile(profile)
  const secure = publicUrl.startsWith("https:") ? "; Secure" : ""
  return `allergens=${value}; Path=/; Max-Age=${value ? YEAR_SECONDS : 0}; HttpOnly; SameSite=Lax${secure}`
}
