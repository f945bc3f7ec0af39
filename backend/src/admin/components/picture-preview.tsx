import { Photo } from "@medusajs/icons"
import { clx, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { pictureUrl, type PictureWidth } from "#contracts/common/pictures"

interface PicturePreviewProps {
  address: string
  className?: string
}

/** The shop's own pictures come resized, since an upload may be many megabytes. */
export function sourceOf(address: string, width: PictureWidth): string | null {
  if (/^\/(uploads|art)\/./.test(address)) return pictureUrl(address.slice(1), width)
  return /^https?:\/\/./i.test(address) ? address : null
}

export function PicturePreview({ address, className }: PicturePreviewProps): ReactElement {
  const [failedSource, setFailedSource] = useState<string>()
  const source = sourceOf(address.trim(), 800)
  return (
    <div
      className={clx(
        "bg-ui-bg-component text-ui-fg-subtle flex flex-col items-center justify-center gap-y-1 overflow-hidden",
        className,
      )}
    >
      {source && source !== failedSource ? (
        <img
          src={source}
          alt=""
          referrerPolicy="no-referrer"
          onError={() => setFailedSource(source)}
          className="size-full object-cover"
        />
      ) : (
        <>
          <Photo aria-hidden />
          <Text size="small">
            {address.trim() ? "No preview for this address" : "No picture yet"}
          </Text>
        </>
      )}
    </div>
  )
}
