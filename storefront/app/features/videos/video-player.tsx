import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react"
import { embedUrl, watchUrl } from "#contracts/videos/video"
import { videoPath } from "./video-paths"
import { type Playable, VideoThumbnail } from "./video-thumbnail"

/** Does `action` in place of following a link, unless the link is being opened elsewhere. */
export function inPlace(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    action()
  }
}

function Embed({ youtubeId, title }: Playable): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null)
  useEffect(() => {
    // What was pressed has left the page.
    frame.current?.focus()
    navigator.sendBeacon(`${videoPath(youtubeId)}/play`)
  }, [youtubeId])
  return (
    <iframe
      ref={frame}
      title={title}
      src={`${embedUrl(youtubeId)}?autoplay=1&rel=0`}
      allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      className="aspect-video w-full rounded-2xl bg-ink"
    />
  )
}

interface VideoPlayerProps {
  video: Playable
  /** The shopper has pressed something else that plays it. */
  started?: boolean
}

export function VideoPlayer({ video, started }: VideoPlayerProps): ReactNode {
  const [pressedId, setPressedId] = useState("")
  if (started || pressedId === video.youtubeId) return <Embed {...video} />
  return (
    <a
      href={watchUrl(video.youtubeId)}
      className="group relative block rounded-2xl"
      onClick={inPlace(() => setPressedId(video.youtubeId))}
    >
      <span className="sr-only">{`Play ${video.title}`}</span>
      <VideoThumbnail video={video} />
    </a>
  )
}
