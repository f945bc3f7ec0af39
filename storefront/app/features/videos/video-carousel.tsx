import { ChevronLeft, ChevronRight } from "lucide-react"
import { type ReactNode, useRef, useState } from "react"
import { type ProductVideo, watchUrl } from "#contracts/videos/video"
import { Section } from "~/ui/section"
import { inPlace, VideoPlayer } from "./video-player"
import { VideoThumbnail } from "./video-thumbnail"

export function VideoCarousel({ videos }: { videos: ProductVideo[] }): ReactNode {
  const [{ video: chosen, playing }, setChoice] = useState<{
    video?: ProductVideo
    playing?: true
  }>({})
  const row = useRef<HTMLDivElement>(null)
  const turn = (way: number): void => row.current?.scrollBy(way * row.current.clientWidth, 0)
  if (videos.length === 0) return null
  return (
    <Section title="Watch Related Videos">
      {chosen && playing ? (
        <div className="video-feature">
          <VideoPlayer video={chosen} started />
          <div>
            <h3>{chosen.title}</h3>
            <p>{chosen.description}</p>
            <button
              className="button button-outline mt-5"
              onClick={() => setChoice({ video: chosen })}
            >
              Back to Videos
            </button>
          </div>
        </div>
      ) : (
        <div className="relative">
          {videos.length > 1 && (
            <div className="video-arrows">
              <button aria-label="Previous videos" onClick={() => turn(-1)}>
                <ChevronLeft />
              </button>
              <button aria-label="Next videos" onClick={() => turn(1)}>
                <ChevronRight />
              </button>
            </div>
          )}
          <div ref={row} className="video-row">
            {videos.map((video) => (
              <article key={video.youtubeId} className="video-tile group">
                <VideoThumbnail video={video} />
                <h3>
                  <a
                    ref={video === chosen ? focus : null}
                    href={watchUrl(video.youtubeId)}
                    className="covering-link"
                    onClick={inPlace(() => setChoice({ video, playing: true }))}
                  >
                    {video.title}
                  </a>
                </h3>
                <p>{video.chef}</p>
              </article>
            ))}
          </div>
        </div>
      )}
    </Section>
  )
}

/** "Back to Videos" returns to the one that was playing. */
function focus(link: HTMLElement | null): void {
  link?.focus()
}
