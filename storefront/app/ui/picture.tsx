import clsx from "clsx"
import { type ReactNode, useState } from "react"
import {
  PICTURE_WIDTHS,
  type PictureRef,
  pictureUrl,
  type PictureWidth,
} from "#contracts/common/pictures"

interface PictureProps {
  picture: PictureRef | null
  alt?: string
  /** The usual width on the page. Sizes up to twice this are offered. */
  width: PictureWidth
  sizes?: string
  /** For what is in view at first. `first` is the page's largest picture. */
  priority?: "first" | "early"
  /** Must give the picture its size, so that the page does not move when it arrives. */
  className: string
}

export function Picture({
  picture,
  alt = "",
  width,
  sizes,
  priority,
  className,
}: PictureProps): ReactNode {
  const [broken, setBroken] = useState<PictureRef | null>(null)
  const shown = picture === broken ? null : picture
  const widths = PICTURE_WIDTHS.filter((offered) => offered >= width * 0.6 && offered <= width * 2)
  return (
    <img
      loading={priority ? undefined : "lazy"}
      decoding="async"
      // React 18 passes this attribute on only in lower case.
      {...(priority === "first" && { fetchpriority: "high" })}
      sizes={sizes ?? `${width}px`}
      srcSet={widths.map((offered) => `${pictureUrl(shown, offered)} ${offered}w`).join(", ")}
      src={pictureUrl(shown, width)}
      alt={alt}
      className={clsx("object-contain", className)}
      onError={() => setBroken(picture)}
    />
  )
}
