import { Button } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import { DOUBLE_TAP_MS, useHasLasted } from "../use-has-lasted"

interface MainButtonProps {
  variant?: "primary" | "secondary"
  disabled?: boolean
  onClick: () => void
  children: ReactNode
}

/** Every screen has it in the same place, so give it a new key whenever its meaning changes. */
export function MainButton({ onClick, ...button }: MainButtonProps): ReactElement {
  const isSeen = useHasLasted(DOUBLE_TAP_MS)
  return (
    <Button
      {...button}
      aria-disabled={!isSeen}
      className="h-14 w-full min-w-0 touch-manipulation px-1 text-lg leading-5"
      onClick={() => isSeen && onClick()}
    />
  )
}
