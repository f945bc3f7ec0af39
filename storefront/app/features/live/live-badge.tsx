import type { ReactNode } from "react"

export function LiveBadge(): ReactNode {
  return (
    <span className="badge inline-flex items-center gap-1.5 bg-red text-white">
      <span className="size-2 rounded-full bg-white motion-safe:animate-pulse" />
      LIVE
    </span>
  )
}
