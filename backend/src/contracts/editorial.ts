import type { PictureRef, ProductCard } from "./catalogue"
import type { RecipeCard } from "./recipes"

export const REGIONS = ["East Asia", "Southeast Asia", "South Asia", "Central Asia"] as const
export const VIDEO_TYPES = ["Recipe", "Food Culture", "Category", "Item"] as const

export interface ArticleCard {
  id: string
  slug: string
  title: string
  summary: string
  picture: PictureRef | null
  author: string
  /** Null is shown as "Global". */
  region: string | null
  tags: string[]
  publishedAt: string
  readingMinutes: number
}

export interface VideoCard {
  id: string
  youtubeId: string
  title: string
  description: string
  /** The owner's own. YouTube's is shown only after consent. */
  picture: PictureRef | null
  chef: string | null
  cuisine: string | null
  type: (typeof VIDEO_TYPES)[number]
  seconds: number | null
  views: number
  createdAt: string
}

/** What a text's <Product>, <Video> and <Recipe> tags stand for now, by their `id`. One that is gone is absent. */
export interface Embeds {
  products: Record<string, ProductCard>
  videos: Record<string, VideoCard>
  recipes: Record<string, RecipeCard>
}

/** A recipe, video or article among search results. */
export interface ContentHit {
  kind: "Recipe" | "Video" | "Article"
  title: string
  path: string
  picture: PictureRef | null
}
