import { Photo } from "@medusajs/icons"
import { type ReactElement, useState } from "react"
import { sourceOf } from "./picture-preview"

export function Thumbnail({ address }: { address: string }): ReactElement {
  const [failedSource, setFailedSource] = useState<string>()
  const source = sourceOf(address, 96)
  return (
    <span className="bg-ui-bg-component text-ui-fg-muted flex size-10 shrink-0 items-center justify-center overflow-hidden rounded-md border">
      {source && source !== failedSource ? (
        <img
          src={source}
          alt=""
          referrerPolicy="no-referrer"
          onError={() => setFailedSource(source)}
          className="size-full object-contain"
        />
      ) : (
        <Photo aria-hidden />
      )}
    </span>
  )
}
