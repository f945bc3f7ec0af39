import { pictureUrl } from "#contracts/common/pictures"
import { embedUrl, thumbnailUrl, type VideoCard } from "#contracts/videos/video"
import { videoPath } from "./video-paths"

/** Views are left out: the shop's count is not the video's. */
export function videoData(origin: string, video: VideoCard): object {
  const { title, picture, youtubeId, seconds, chef } = video
  return {
    "@type": "VideoObject",
    name: title,
    description: video.description || title,
    url: origin + videoPath(video.id),
    embedUrl: embedUrl(youtubeId),
    thumbnailUrl: picture ? origin + pictureUrl(picture, 1200) : thumbnailUrl(youtubeId),
    uploadDate: video.createdAt,
    ...(seconds && { duration: `PT${Math.floor(seconds / 60)}M${seconds % 60}S` }),
    ...(chef && { creator: { "@type": "Person", name: chef } }),
  }
}
