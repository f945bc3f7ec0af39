import type { MedusaRequestHandler, MiddlewareRoute } from "@medusajs/framework/http"
import { type Feature, FEATURES } from "#contracts/site/features"
import { isOn } from "#features/settings"
import { catchUpOnTerms } from "#platform/mirrors"
import { Refusal } from "#platform/refusal"

/**
 * Each with all that is beneath it. Two of the forum's stay: stopping its e-mails, and its
 * activity, which tells other pages that it is closed.
 */
const ROUTES: Record<Feature, string[]> = {
  recipes: ["recipes", "recommendations", "week", "pantry"],
  videos: ["videos"],
  articles: ["articles", "culture"],
  forum: ["community/member", "community/posts", "community/threads"],
  live: ["live-sessions", "live-proposals", "chat-messages"],
}

function onlyWhileOn(feature: Feature): MedusaRequestHandler {
  return async (req, _res, next) => {
    // Another server may have just taken the switch, and neither a write nor a refusal may miss that.
    if (req.method === "POST" || !isOn(feature)) await catchUpOnTerms()
    if (isOn(feature)) return next()
    const message = "This part of the shop is not available."
    next(new Refusal({ code: "not_found", title: "Oops! Page not found", message }))
  }
}

export const featureGuards: MiddlewareRoute[] = FEATURES.flatMap((feature) =>
  ROUTES[feature].map((path) => ({
    matcher: `/shop/${path}`,
    middlewares: [onlyWhileOn(feature)],
  })),
)
