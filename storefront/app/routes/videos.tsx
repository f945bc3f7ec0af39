import type { ReactNode } from "react"
import type { VideoListing } from "#contracts/videos/video"
import { VideoLibrary } from "~/features/videos/video-library"
import { VIDEOS_PATH } from "~/features/videos/video-paths"
import { loadVideos } from "~/features/videos/videos.server"
import { pageMeta } from "~/lib/meta"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/videos"

const DESCRIPTION = "Watch a dish being made, then find what it needs on our shelves."

export function loader({ request, context }: Route.LoaderArgs): Promise<VideoListing> {
  return loadVideos(visitOf(context), new URL(request.url).searchParams)
}

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, { title: "Cooking Videos", description: DESCRIPTION, path: VIDEOS_PATH })

export default function Videos({ loaderData: listing }: Route.ComponentProps): ReactNode {
  return (
    <div className="page pt-8">
      <h1 className="page-title">Cooking Videos</h1>
      <p className="mt-2 mb-6 text-muted">{DESCRIPTION}</p>
      <VideoLibrary listing={listing} />
    </div>
  )
}
