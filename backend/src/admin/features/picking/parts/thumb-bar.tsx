import type { ReactElement, ReactNode } from "react"

/** For a page that has a bar, so that its end can be scrolled clear of it. */
export const ABOVE_BAR = "max-lg:pb-40"

/** The foot of a panel. On a phone it is fixed, because Medusa's frame runs on under the browser's own bar. */
export function ThumbBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="bg-ui-bg-base bottom-0 z-[1] flex flex-col gap-y-2 border-t p-3 max-lg:fixed max-lg:inset-x-0 lg:sticky lg:px-6 lg:py-4">
      {children}
    </div>
  )
}
