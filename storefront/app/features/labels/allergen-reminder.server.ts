import { hasAnsweredAllergens } from "~/lib/allergen-cookie.server"
import { pagePathOf } from "~/lib/paths"
import type { Visit } from "~/lib/visit.server"

const ALWAYS_ON = ["/account", "/checkout"]

/**
 * Whether this page should say that the device has no allergens set. The account cannot know if its
 * owner has any, so every device is asked once.
 */
export function remindsOfAllergens({ session }: Visit, request: Request): boolean {
  const page = pagePathOf(request).replace(/\?.*/, "")
  const isLanding = page === session.get("landing")
  if (!isLanding) session.unset("landing")
  if (hasAnsweredAllergens(request) || page === "/allergens") return false
  return isLanding || ALWAYS_ON.includes(page)
}
