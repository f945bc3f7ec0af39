import type { VideoCard } from "#contracts/videos/video"
import type { Links } from "#features/product-links"
import { TextIndex } from "#features/search"

/** The videos, held in memory so that no page waits for them. */
export class Library {
  readonly featured: VideoCard | null
  private readonly byId: Map<string, VideoCard>
  private readonly byYouTubeId: Map<string, VideoCard>
  private text: TextIndex | undefined

  constructor(
    /** Newest first. */
    readonly videos: VideoCard[],
    featuredId: string | null,
    readonly links: Links,
  ) {
    this.byId = new Map(videos.map((video) => [video.id, video]))
    this.byYouTubeId = new Map(videos.map((video) => [video.youtubeId, video]))
    this.featured = this.byId.get(featuredId ?? "") ?? null
  }

  video(idOrYouTubeId: string): VideoCard | undefined {
    return this.byId.get(idOrYouTubeId) ?? this.byYouTubeId.get(idOrYouTubeId)
  }

  setViews(id: string, views: number): void {
    const video = this.byId.get(id)
    if (video) video.views = views
  }

  videosOf(productId: string): VideoCard[] {
    return this.links.targetsOf(productId).flatMap((id) => this.byId.get(id) ?? [])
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
