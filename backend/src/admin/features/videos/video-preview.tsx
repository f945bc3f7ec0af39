import { PlaySolid } from "@medusajs/icons"
import { Button, Heading, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { embedUrl, watchUrl } from "#contracts/videos/video"
import { INVALID_VIDEO_URL, type VideoForm } from "#contracts/videos/video-form"
import { readYouTubeId } from "#contracts/videos/youtube"
import { sourceOf } from "../../components/picture-preview"

interface VideoPreviewProps {
  video: Pick<VideoForm, "url" | "title" | "description" | "chef" | "picture">
  /** Otherwise YouTube is asked for nothing until the button is pressed. */
  embedded?: boolean
}

export function VideoPreview({ video, embedded }: VideoPreviewProps): ReactElement {
  const youtubeId = readYouTubeId(video.url)
  const [pressedId, setPressedId] = useState<string>()
  const picture = sourceOf(video.picture.trim(), 800)
  return (
    <section aria-label="Preview" className="flex flex-col gap-y-2 [overflow-wrap:anywhere]">
      <div className="bg-ui-bg-component text-ui-fg-subtle relative grid aspect-video place-items-center overflow-hidden rounded-lg border">
        {!youtubeId ? (
          <Text size="small" role="status">
            {video.url.trim() ? INVALID_VIDEO_URL : "Paste a YouTube link to see it here"}
          </Text>
        ) : embedded || pressedId === youtubeId ? (
          <iframe
            title={video.title || "Video"}
            src={`${embedUrl(youtubeId)}?autoplay=${embedded ? 0 : 1}`}
            allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
            className="size-full"
          />
        ) : (
          <>
            {picture && (
              <img
                src={picture}
                alt=""
                referrerPolicy="no-referrer"
                className="absolute inset-0 size-full object-cover"
              />
            )}
            <Button type="button" size="small" onClick={() => setPressedId(youtubeId)}>
              <PlaySolid aria-hidden />
              Play preview
            </Button>
          </>
        )}
      </div>
      {video.title && <Heading level="h3">{video.title}</Heading>}
      {video.description && (
        <Text size="small" className="text-ui-fg-subtle whitespace-pre-line">
          {video.description}
        </Text>
      )}
      {video.chef && <Text size="small">Chef: {video.chef}</Text>}
      {youtubeId && (
        <a
          href={watchUrl(youtubeId)}
          target="_blank"
          rel="noreferrer"
          className="txt-small text-ui-fg-interactive self-start underline"
        >
          Open on YouTube
        </a>
      )}
    </section>
  )
}
