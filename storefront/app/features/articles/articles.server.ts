import type { ArticleListing, ArticlePage, CulturePage } from "#contracts/articles/article"
import { MAX_QUERY_LENGTH } from "#contracts/common/limits"
import type { Visit } from "~/lib/visit.server"

const UNAVAILABLE = { 503: { title: "Unable to load articles", text: "Please try again later." } }

export function loadCulture({ backend }: Visit): Promise<CulturePage> {
  return backend.read("GET /shop/culture", { wording: UNAVAILABLE })
}

export function loadArticles(
  { backend }: Visit,
  params = new URLSearchParams(),
): Promise<ArticleListing> {
  const typed = (name: string): string | undefined => params.get(name)?.slice(0, MAX_QUERY_LENGTH)
  const input = { q: typed("q"), region: typed("region"), tag: typed("tag"), page: typed("page") }
  return backend.read("GET /shop/articles", { input, wording: UNAVAILABLE })
}

export async function loadShopName({ backend }: Visit): Promise<string> {
  return (await backend.read("GET /shop/frame")).shop.name
}

export function loadArticle({ backend }: Visit, id: string): Promise<ArticlePage> {
  return backend.read("GET /shop/articles/:id", {
    id,
    wording: {
      ...UNAVAILABLE,
      404: { title: "Article Not Found", back: { name: "Return to Articles", to: "/articles" } },
    },
  })
}
