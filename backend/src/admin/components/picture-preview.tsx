import { Photo } from "@medusajs/icons"
import { clx, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useState } from "react"
import { pictureUrl } from "../../contracts/pictures"

interface PicturePreviewProps {
  address: string
  className?: string
}

/** The shop's own pictures come resized, since an upload may be many megabytes. */
function sourceOf(address: string): string | null {
  if (/^\/(uploads|art)\/./.test(address)) return pictureUrl(address.slice(1), 800)
  return /^https?:\/\/./i.test(address) ? address : null
}

export function PicturePreview({ address, className }: PicturePreviewProps): ReactElement {
  const [failedSource, setFailedSource] = useState<string>()
  const source = sourceOf(address.trim())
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
