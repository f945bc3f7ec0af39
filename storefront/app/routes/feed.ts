import { Feed } from "feed"
import { articlePath } from "~/features/articles/article-paths"
import { loadArticles, loadShopName } from "~/features/articles/articles.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/feed"

/** Feed readers take a description for HTML. */
function asHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")
}

export async function loader({ context }: Route.LoaderArgs): Promise<Response> {
  const visit = visitOf(context)
  const [{ articles }, name] = await Promise.all([loadArticles(visit), loadShopName(visit)])
  const origin = context.site.publicUrl
  const feed = new Feed({
    id: `${origin}/articles`,
    link: `${origin}/articles`,
    feed: `${origin}/feed.xml`,
    title: `${name}: Food Culture`,
    description: `New articles from ${name}`,
    language: "en-GB",
    copyright: "",
  })
  for (const { slug, title, summary, publishedAt, tags } of articles) {
    feed.addItem({
      // The library would let a second "]]>" end the title's CDATA section.
      title: title.replaceAll("]]>", "]] >"),
      link: origin + articlePath(slug),
      description: asHtml(summary),
      date: new Date(publishedAt),
      category: tags.map((tag) => ({ name: tag })),
    })
  }
  return new Response(feed.rss2(), {
    headers: { "content-type": "application/rss+xml; charset=utf-8" },
  })
}
