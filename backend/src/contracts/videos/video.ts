import type { ProductCard } from "../catalogue/product"
import type { PictureRef } from "../common/pictures"

/** A product's primary video need not be in the library, and then has no id or page of its own. */
export type ProductVideo = Pick<
  VideoCard,
  "youtubeId" | "title" | "description" | "picture" | "chef" | "seconds"
> & { id: string | null }

export interface VideoPage {
  video: VideoCard
  related: VideoCard[]
  products: ProductCard[]
}

export interface VideoFilters {
  q: string
  type: string
  cuisine: string
}

export interface VideoListing {
  filters: VideoFilters
  videos: VideoCard[]
  count: number
  page: number
  pageCount: number
  correctedQuery: string | null
  /** Only those that some video has. */
  types: string[]
  cuisines: string[]
}

export function watchUrl(youtubeId: string): string {
  return `https://www.youtube.com/watch?v=${youtubeId}`
}

export function embedUrl(youtubeId: string): string {
  return `https://www.youtube-nocookie.com/embed/${youtubeId}`
}

export function thumbnailUrl(youtubeId: string): string {
  return `https://i.ytimg.com/vi/${youtubeId}/hqdefault.jpg`
}

/** Minutes and seconds, such as 6:09. Blank when the length is not known. */
export function formatDuration(seconds: number | null): string {
  return seconds ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : ""
}

export const VIDEO_TYPES = ["Recipe", "Food Culture", "Category", "Item"] as const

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
