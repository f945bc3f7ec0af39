import { Photo } from "@medusajs/icons"
import { clx } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { besideName } from "#contracts/catalogue/naming"
import type { ShelfPack } from "#contracts/picking/walk"
import { pictureOf } from "../offline/use-fetched-ahead"

export function PackPicture({
  pack,
  className,
}: {
  pack: ShelfPack
  className: string
}): ReactElement {
  const [failed, setFailed] = useState<string>()
  const source = pictureOf(pack)
  return (
    <span
      className={clx(
        "text-ui-fg-muted flex shrink-0 items-center justify-center overflow-hidden rounded-lg border bg-white",
        className,
      )}
    >
      {source && source !== failed ? (
        <img
          key={source}
          src={source}
          alt=""
          onError={() => setFailed(source)}
          className="size-full object-contain"
        />
      ) : (
        <Photo aria-hidden />
      )}
    </span>
  )
}

/** A pack as it is to be found on the shelf. */
export function PackFace({
  pack,
  isBig = false,
}: {
  pack: ShelfPack
  isBig?: boolean
}): ReactElement {
  const { brand, size } = besideName(pack)
  return (
    <span className="flex min-w-0 items-center gap-x-3 text-left">
      <PackPicture pack={pack} className={isBig ? "size-28 lg:size-48" : "size-16"} />
      <span
        className={clx(
          "flex min-w-0 flex-col [overflow-wrap:anywhere]",
          isBig ? "text-base lg:pl-2 lg:text-lg" : "text-sm",
        )}
      >
        {brand && <span className="text-ui-fg-subtle">{brand} </span>}
        <span
          className={clx(
            "font-medium",
            isBig ? "text-xl leading-6 lg:text-2xl" : "text-base leading-5",
          )}
        >
          {pack.name}{" "}
        </span>
        {pack.nativeName && <span lang={pack.nativeLanguage ?? undefined}>{pack.nativeName} </span>}
        {size && <span className="font-medium">{size}</span>}
      </span>
    </span>
  )
}
