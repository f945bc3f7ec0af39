import type { ArticleFilters, ArticleListing, Count } from "#contracts/articles/article"
import { type ArticleCard, REGIONS } from "#contracts/articles/article-card"
import { isSameTag } from "#contracts/common/tags"

const PAGE_SIZE = 12
const MOST_TAGS = 20

function hasTag({ tags }: ArticleCard, tag: string): boolean {
  return tags.some((own) => isSameTag(own, tag))
}

function inRegion(article: ArticleCard, region: string): boolean {
  return isSameTag(article.region ?? "Global", region)
}

function tagCounts(articles: ArticleCard[]): Count[] {
  const counts = new Map<string, Count>()
  for (const name of articles.flatMap(({ tags }) => tags)) {
    const seen = counts.get(name.toLowerCase()) ?? { name, count: 0 }
    counts.set(name.toLowerCase(), { ...seen, count: seen.count + 1 })
  }
  return [...counts.values()].sort((a, b) => b.count - a.count || a.name.localeCompare(b.name))
}

/** `found` already matches the words. Each count is what choosing that filter would give. */
export function listArticles(
  found: ArticleCard[],
  filters: ArticleFilters,
  wantedPage: number,
): ArticleListing {
  const { region, tag } = filters
  const tagged = found.filter((article) => !tag || hasTag(article, tag))
  const local = found.filter((article) => !region || inRegion(article, region))
  const matching = local.filter((article) => !tag || hasTag(article, tag))
  const pageCount = Math.max(1, Math.ceil(matching.length / PAGE_SIZE))
  const page = Math.min(Math.max(1, wantedPage), pageCount)
  const tags = tagCounts(local).slice(0, MOST_TAGS)
  if (tag && !tags.some(({ name }) => isSameTag(name, tag)))
    tags.push({ name: tag, count: matching.length })
  return {
    ...filters,
    articles: matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    count: matching.length,
    page,
    pageCount,
    regions: [...REGIONS, "Global"]
      .map((name) => ({ name, count: tagged.filter((article) => inRegion(article, name)).length }))
      .filter(({ name, count }) => count > 0 || isSameTag(name, region)),
    tags,
  }
}

/** Those of the same region first, and then those that share a tag. */
export function relatedArticles(article: ArticleCard, all: ArticleCard[]): ArticleCard[] {
  const others = all.filter(({ id }) => id !== article.id)
  const neighbours = others.filter(({ region }) => region && region === article.region)
  const alike = others.filter((other) => article.tags.some((tag) => hasTag(other, tag)))
  return [...new Set([...neighbours, ...alike])]
}
