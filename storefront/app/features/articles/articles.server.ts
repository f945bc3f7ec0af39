import type { ArticleListing, ArticlePage, CulturePage } from "#contracts/articles/article"
import { MAX_QUERY_LENGTH } from "#contracts/common/limits"
import type { Frame } from "#contracts/settings/frame"
import { path } from "~/lib/backend.server"
import { withQuery } from "~/lib/paths"
import type { Visit } from "~/lib/visit.server"

const UNAVAILABLE = { 503: { title: "Unable to load articles", text: "Please try again later." } }

export function loadCulture({ backend }: Visit): Promise<CulturePage> {
  return backend.read("culture", UNAVAILABLE)
}

export function loadArticles(
  { backend }: Visit,
  params = new URLSearchParams(),
): Promise<ArticleListing> {
  const understood = ["q", "region", "tag", "page"].map((name) => [
    name,
    params.get(name)?.slice(0, MAX_QUERY_LENGTH) ?? "",
  ])
  return backend.read(withQuery("articles", new URLSearchParams(understood)), UNAVAILABLE)
}

export async function loadShopName({ backend }: Visit): Promise<string> {
  return (await backend.read<Frame>("frame")).shop.name
}

export function loadArticle({ backend }: Visit, id: string): Promise<ArticlePage> {
  return backend.read(path`articles/${id}`, {
    ...UNAVAILABLE,
    404: { title: "Article Not Found", back: { name: "Return to Articles", to: "/articles" } },
  })
}
