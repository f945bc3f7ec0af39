import type { ReactNode } from "react"
import { Picture } from "~/ui/picture"

export function Logo({ name }: { name: string }): ReactNode {
  return (
    <span className="flex items-center gap-1 font-display text-lg leading-none font-semibold tracking-tight sm:gap-1.5 sm:text-2xl">
      <Picture
        picture="art/lantern.webp"
        width={96}
        sizes="36px"
        priority="early"
        className="size-8 shrink-0 sm:size-9"
      />
      {name}
    </span>
  )
}
