import type { Route } from "./+types/robots"

const PRIVATE = [
  "/admin",
  "/app$",
  "/app/",
  "/api/",
  "/cart",
  "/checkout",
  "/list?",
  "/order-confirmation",
  "/search",
]

export function loader({ context }: Route.LoaderArgs): Response {
  const lines = [
    "User-agent: *",
    ...PRIVATE.map((path) => `Disallow: ${path}`),
    "",
    `Sitemap: ${context.site.publicUrl}/sitemap.xml`,
    "",
  ]
  return new Response(lines.join("\n"), {
    headers: { "content-type": "text/plain; charset=utf-8" },
  })
}
