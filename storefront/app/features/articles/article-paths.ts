import { withQuery } from "~/lib/paths"

export const FEED_LINK = {
  tagName: "link",
  rel: "alternate",
  type: "application/rss+xml",
  href: "/feed.xml",
}

export function articlePath(slug: string): string {
  return `/article/${slug}`
}

export function articlesPath(filters: Record<string, string | null>): string {
  const given = Object.entries(filters).filter((filter): filter is [string, string] =>
    Boolean(filter[1]),
  )
  return withQuery("/articles", new URLSearchParams(given))
}
