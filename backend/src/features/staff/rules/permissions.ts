import { type Duty, hasDuty, type Role, ROLE_NAMES } from "#contracts/staff/roles"

/**
 * What each duty opens under /admin. An entry with a method is one route, and one without is
 * everything at and beneath that path. What is not here is for owners alone, a plugin's routes too.
 */
const PERMISSIONS: Record<Exclude<Duty, "owning">, string[]> = {
  "own-profile": [
    "GET staff/me",
    "GET users/me",
    "POST users/me",
    // The dashboard's frame asks for these on every page.
    "GET layouts/:zone/configuration",
    "GET search-indexes",
    "GET stores",
  ],

  picking: ["picking"],

  driving: [
    "GET van-run",
    "GET van-run/sheet",
    "POST van-stops/set-out",
    "POST van-stops/:id/bring-back",
    "POST van-stops/:id/count",
    "POST van-stops/:id/deliver",
    "POST van-stops/:id/move",
    "POST van-stops/:id/reopen",
  ],

  editing: [
    "article-preview",
    "articles",
    "chat-messages",
    "forum-members",
    "forum-posts",
    "forum-threads",
    "live-proposals",
    "live-sessions",
    "moderation-queue",
    "pages",
    "recipes",
    "reviews",
    "samples",
    "shop-settings/forum",
    "shop-settings/slides",
    "GET site/address",
    "POST uploads",
    "videos",
  ],

  managing: [
    // Ours.
    "audit",
    "catalogue",
    "checklist",
    "couriers",
    "dashboard",
    "delivery",
    "files",
    "food-labels",
    "look",
    "mail",
    "margins",
    "missed-searches",
    "needs-attention",
    "newsletter",
    "old-shop",
    "order-drafts",
    "order-packs",
    "order-queue",
    "order-quote",
    "pack-barcodes",
    "product-links",
    "recall-products",
    "recalls",
    "redirects",
    "reorder",
    "sales-lines",
    "scans",
    "shop-categories",
    "shop-orders",
    "shop-products",
    "shop-settings",
    "short-dates",
    "site",
    "slot-diary",
    "stock",
    "stranded-orders",
    "stripe-fault",
    "till",
    "vat-rates",
    "vat-registration",
    "vat-report",

    // Medusa's. Its workflows are left out, as they can do anything, and keep what they were given.
    "campaigns",
    "claims",
    "collections",
    "currencies",
    "customer-groups",
    "customers",
    "draft-orders",
    "exchanges",
    "fulfillment-providers",
    "fulfillment-sets",
    "fulfillments",
    "inventory-items",
    "layouts",
    "locales",
    "notifications",
    "order-changes",
    "order-edits",
    "orders",
    "payment-collections",
    "payments",
    "plugins",
    "price-lists",
    "price-preferences",
    "product-categories",
    "product-options",
    "product-tags",
    "product-types",
    "product-variants",
    "products",
    "promotions",
    "property-labels",
    "refund-reasons",
    "regions",
    "reservations",
    "return-reasons",
    "returns",
    "sales-channels",
    "search",
    "shipping-option-types",
    "shipping-options",
    "shipping-profiles",
    "stock-locations",
    "stores",
    "tax-providers",
    "tax-rates",
    "tax-regions",
    "translations",
    "uploads",
    "views",
    // An order's history names who did what.
    "GET users/:id",
  ],
}

/** These are used before signing in. */
const OPEN = ["GET feature-flags", "POST invites/accept"]

/** Reads a path as Express does: in any letter case, with one slash to spare, and not decoded. */
function matcherOf(entries: string[]): (method: string, path: string) => boolean {
  const patterns = entries.map((entry) =>
    entry.includes(" ")
      ? `${entry.replace(" ", " /admin/").replace(/:\w+/g, "[^/]+")}/?`
      : `\\S+ /admin/${entry}(/.*)?`,
  )
  const pattern = new RegExp(`^(${patterns.join("|")})$`, "i")
  return (method, path) => pattern.test(`${method === "HEAD" ? "GET" : method} ${path}`)
}

const MATCHERS = new Map(
  [null, ...ROLE_NAMES].map((role) => [
    role,
    matcherOf(
      Object.entries(PERMISSIONS).flatMap(([duty, entries]) =>
        hasDuty(role, duty as Duty) ? entries : [],
      ),
    ),
  ]),
)

export const isOpenRoute = matcherOf(OPEN)

/** All that a till's key opens, whoever made it. */
export const isForTills = matcherOf(["POST till/sales"])

export function mayCall(
  { id, role }: { id: string; role: Role | null },
  method: string,
  path: string,
): boolean {
  if (hasDuty(role, "owning")) return true
  // Medusa's profile form saves to the user's id.
  const asked = path === `/admin/users/${id}` ? "/admin/users/me" : path
  return MATCHERS.get(role)?.(method, asked) ?? false
}
