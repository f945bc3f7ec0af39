import { index, route, type RouteConfig } from "@react-router/dev/routes"

// Short addresses for banners and print, each the listing of the same name.
const SHELVES = [
  "sale",
  "bundles",
  "special-offers",
  "box-sale",
  "gift-sets",
  "festivals",
  "snacks",
]

export default [
  index("routes/home.tsx"),
  route("home", "routes/home.tsx", { id: "home-alias" }),
  route("products/:category?", "routes/listing.tsx"),
  route("search", "routes/listing.tsx", { id: "search" }),
  route("product/:id", "routes/product.tsx"),
  route("allergens", "routes/allergens.tsx"),
  route("cuisines", "routes/cuisines.tsx"),
  ...SHELVES.map((slug) => route(slug, "routes/shelf-shortcut.ts", { id: slug })),

  route("recipes", "routes/recipes.tsx"),
  route("recipes/:slug", "routes/recipe.tsx"),
  route("recommendations", "routes/recommendations.tsx"),

  route("videos", "routes/videos.tsx"),
  route("video/:id", "routes/video.tsx"),
  route("video/:id/play", "routes/video-play.ts"),
  route("live-cooking", "routes/live-cooking.tsx"),
  route("live-cooking/propose", "routes/live-proposal.tsx"),
  route("live-cooking/:id", "routes/live-session.tsx"),
  route("live-cooking/:id/chat", "routes/live-chat.ts"),
  route("live-cooking/:id/event.ics", "routes/live-event.ts"),

  route("community", "routes/community.tsx"),
  route("community/new", "routes/community-new.tsx"),
  route("community/name", "routes/community-name.tsx"),
  route("community/:id", "routes/community-thread.tsx"),
  route("community/posts/:id", "routes/community-post.ts"),
  route("community/posts/:id/report", "routes/community-report.tsx"),
  route("community/unsubscribe/:token", "routes/community-unsubscribe.ts"),
  route("community/e-mails/:token", "routes/community-e-mails.tsx"),

  route("cart", "routes/cart.tsx"),
  route("cart/lines", "routes/cart-lines.ts"),
  route("checkout", "routes/checkout.tsx"),
  route("checkout/return", "routes/checkout-return.tsx"),
  route("order-confirmation/:orderId?", "routes/order-confirmation.tsx"),

  route("payment-collection/:id", "routes/payment-link.ts"),
  route("order-confirmation/:orderId/:number", "routes/order-document.ts"),

  ...[
    "login",
    "register",
    "forgot-password",
    "reset-password",
    "account",
    "orders",
    "favorites",
  ].map((page) => route(page, `routes/${page}.tsx`)),
  route("login/:provider", "routes/social-start.ts"),
  route("login/:provider/return", "routes/social-return.ts"),
  route("check-email", "routes/check-email.tsx"),
  route("confirm-login", "routes/confirm-login.ts"),
  route("verify-email", "routes/verify-email.ts"),
  route("logout", "routes/logout.ts"),
  route("account/data.json", "routes/account-data.ts"),
  route("favorites/change", "routes/favorites-change.ts"),
  route("admin/*", "routes/admin.ts"),

  route("blog", "routes/blog.tsx"),
  route("articles", "routes/articles.tsx"),
  route("article/:id", "routes/article.tsx"),
  route("feed.xml", "routes/feed.ts"),

  route("newsletter", "routes/newsletter.ts"),
  route("newsletter/confirm", "routes/newsletter-confirm.tsx"),
  route("newsletter/unsubscribe/:token", "routes/newsletter-unsubscribe.ts"),
  route("newsletter/leave/:token", "routes/newsletter-leave.tsx"),
  route("cookie-choice", "routes/cookie-choice.ts"),
  route("api/categories", "routes/api-categories.ts"),
  route("api/suggestions", "routes/api-suggestions.ts"),
  route("sitemap.xml", "routes/sitemap.ts"),
  route("robots.txt", "routes/robots.ts"),
  route("*", "routes/information.tsx"),
] satisfies RouteConfig
