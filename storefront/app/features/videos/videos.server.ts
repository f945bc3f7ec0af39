import type { VideoListing, VideoPage } from "#contracts/videos/video"
import type { Visit } from "~/lib/visit.server"

export function loadVideos({ backend }: Visit, params: URLSearchParams): Promise<VideoListing> {
  const kept = new URLSearchParams()
  for (const name of ["q", "type", "cuisine", "page"])
    kept.set(name, params.get(name)?.slice(0, 200) ?? "")
  return backend.read("GET /shop/videos", { input: kept })
}

export function loadVideo({ backend }: Visit, id: string): Promise<VideoPage> {
  return backend.read("GET /shop/videos/:id", {
    id,
    wording: {
      404: {
        title: "Video Not Found",
        text: "The video you are looking for does not exist or has been removed.",
      },
    },
  })
}
