import type { ReactNode } from "react"
import type { VideoCard } from "#contracts/videos/video"
import { VideoTile } from "./video-tile"

export function VideoGrid({ videos }: { videos: VideoCard[] }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 md:grid-cols-3">
      {videos.map((video) => (
        <VideoTile key={video.id} video={video} />
      ))}
    </div>
  )
}
