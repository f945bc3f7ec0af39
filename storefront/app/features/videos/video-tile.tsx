import type { ReactNode } from "react"
import type { VideoCard } from "#contracts/videos/video"
import { plural } from "~/lib/plural"
import { Link } from "~/ui/link"
import { videoPath } from "./video-paths"
import { VideoThumbnail } from "./video-thumbnail"

export function VideoTile({ video }: { video: VideoCard }): ReactNode {
  return (
    <article className="video-tile group">
      <VideoThumbnail video={video} />
      <h3>
        <Link to={videoPath(video.id)} className="covering-link">
          {video.title}
        </Link>
      </h3>
      <p>{[video.chef, video.cuisine, plural(video.views, "view")].filter(Boolean).join(" · ")}</p>
    </article>
  )
}
