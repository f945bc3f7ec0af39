import type { ArticleCard } from "#contracts/articles/article-card"
import type { LinkKind } from "#contracts/product-links/link"
import type { VideoCard } from "#contracts/videos/video"
import { TextIndex } from "../../search/rules/text-index"

export interface Link {
  productId: string
  kind: LinkKind
  targetId: string
}

interface Contents {
  /** Newest first. */
  videos: VideoCard[]
  featuredId: string | null
  /** Only those that shoppers may read. */
  articles: ArticleCard[]
  /** In the order of a product's page. */
  links: Link[]
  /** The products that articles name themselves, by id or slug. */
  mentions: Link[]
}

const ARTICLES_IN_A_ROW = 3

function grouped(links: Link[], keyOf: (link: Link) => string): Map<string, Link[]> {
  const groups = new Map<string, Link[]>()
  for (const link of links) {
    const group = groups.get(keyOf(link))
    if (group) group.push(link)
    else groups.set(keyOf(link), [link])
  }
  return groups
}

/** The videos, and what is linked to each product, held in memory so that no page waits for them. */
export class Library {
  readonly videos: VideoCard[]
  readonly featured: VideoCard | null
  private readonly byId: Map<string, VideoCard>
  private readonly byYouTubeId: Map<string, VideoCard>
  private readonly articles: Map<string, ArticleCard>
  private readonly byProduct: Map<string, Link[]>
  private readonly byTarget: Map<string, Link[]>
  private readonly mentions: Map<string, Link[]>
  private text: TextIndex | undefined

  constructor({ videos, featuredId, articles, links, mentions }: Contents) {
    this.videos = videos
    this.byId = new Map(videos.map((video) => [video.id, video]))
    this.byYouTubeId = new Map(videos.map((video) => [video.youtubeId, video]))
    this.featured = this.byId.get(featuredId ?? "") ?? null
    this.articles = new Map(articles.map((article) => [article.id, article]))
    this.byProduct = grouped(links, ({ kind, productId }) => `${kind} ${productId}`)
    this.mentions = grouped(mentions, ({ productId }) => productId)
    this.byTarget = grouped(links, ({ kind, targetId }) => `${kind} ${targetId}`)
  }

  video(idOrYouTubeId: string): VideoCard | undefined {
    return this.byId.get(idOrYouTubeId) ?? this.byYouTubeId.get(idOrYouTubeId)
  }

  setViews(id: string, views: number): void {
    const video = this.byId.get(id)
    if (video) video.views = views
  }

  videosOf(productId: string): VideoCard[] {
    const links = this.byProduct.get(`video ${productId}`) ?? []
    return links.flatMap(({ targetId }) => this.byId.get(targetId) ?? [])
  }

  /** Every linked article, then those that name the product, as far as they fill a row. */
  articlesOf({ id, slug }: { id: string; slug: string }): ArticleCard[] {
    const published = (links: Link[] = []): ArticleCard[] =>
      links.flatMap(({ targetId }) => this.articles.get(targetId) ?? [])
    const linked = published(this.byProduct.get(`article ${id}`))
    const naming = [id, slug].flatMap((key) => published(this.mentions.get(key)))
    return [...new Set([...linked, ...naming])].slice(0, Math.max(linked.length, ARTICLES_IN_A_ROW))
  }

  productIdsOf(videoId: string): string[] {
    return (this.byTarget.get(`video ${videoId}`) ?? []).map(({ productId }) => productId)
  }

  search(words: string): { videos: VideoCard[]; correctedQuery: string | null } {
    if (!words) return { videos: this.videos, correctedQuery: null }
    const { ids, correctedQuery } = (this.text ??= this.indexText()).search(words)
    return { videos: ids.flatMap((id) => this.byId.get(id) ?? []), correctedQuery }
  }

  private indexText(): TextIndex {
    const text = new TextIndex()
    for (const { id, title, chef, cuisine, type, description } of this.videos)
      text.put({ id, name: title, brand: chef ?? "", keywords: [type, cuisine ?? ""], description })
    return text
  }
}
