import clsx from "clsx"
import { type ReactNode, useState } from "react"
import { pictureUrl } from "#contracts/common/pictures"
import { formatDuration, type ProductVideo, thumbnailUrl } from "#contracts/videos/video"
import { useRootData } from "~/lib/root-data"
import { useHydrated } from "~/lib/use-hydrated"
import { Picture } from "~/ui/picture"
import { standInFor } from "./stand-in"

export type Playable = Pick<ProductVideo, "youtubeId" | "title"> & Partial<ProductVideo>

const PLACES = [
  "top-[19%] left-[32.5%] w-[35%]",
  "top-[14%] left-[8%] w-[14%] -rotate-12",
  "top-[50%] right-[8%] w-[14%] rotate-12",
]
// For a video that has gone, YouTube sends a grey picture of this width.
const MISSING_WIDTH = 120

/** The owner's picture, or YouTube's once that is allowed and has arrived, over a drawn stand-in. */
export function VideoThumbnail({ video }: { video: Playable }): ReactNode {
  const { youtubeId, title, picture, seconds } = video
  const { colours, drawings } = standInFor(youtubeId, title)
  const allowed = useRootData().consent === "accepted"
  const hydrated = useHydrated()
  const [arrived, setArrived] = useState("")
  const cover = picture ? pictureUrl(picture, 800) : hydrated && allowed && thumbnailUrl(youtubeId)
  return (
    <span className={clsx("video-thumbnail", colours)}>
      {drawings.map((drawing, place) => (
        <Picture
          key={drawing}
          picture={drawing}
          width={place ? 96 : 240}
          className={clsx("absolute aspect-square drop-shadow-lg", PLACES[place])}
        />
      ))}
      {cover && (
        <img
          loading="lazy"
          referrerPolicy="no-referrer"
          src={cover}
          alt=""
          className={clsx(
            "absolute inset-0 size-full object-cover",
            !picture && arrived !== cover && "opacity-0",
          )}
          onLoad={({ currentTarget }) =>
            currentTarget.naturalWidth > MISSING_WIDTH && setArrived(cover)
          }
        />
      )}
      <span className="play-mark" />
      {seconds && (
        <span className="badge absolute right-3 bottom-3 bg-ink text-paper">
          {formatDuration(seconds)}
        </span>
      )}
    </span>
  )
}
