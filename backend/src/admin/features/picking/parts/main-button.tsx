import { Button } from "@medusajs/ui"
import { type ReactElement, type ReactNode, useEffect, useState } from "react"

const DOUBLE_TAP_MS = 350

/** False for a moment after mounting. A tap that soon was meant for whatever was there before. */
export function useIsSeen(): boolean {
  const [isSeen, setIsSeen] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setIsSeen(true), DOUBLE_TAP_MS)
    return () => clearTimeout(timer)
  }, [])
  return isSeen
}

interface MainButtonProps {
  variant?: "primary" | "secondary"
  disabled?: boolean
  onClick: () => void
  children: ReactNode
}

/** Every screen has it in the same place, so give it a new key whenever its meaning changes. */
export function MainButton({ onClick, ...button }: MainButtonProps): ReactElement {
  const isSeen = useIsSeen()
  return (
    <Button
      {...button}
      aria-disabled={!isSeen}
      className="h-14 w-full min-w-0 touch-manipulation px-1 text-lg leading-5"
      onClick={() => isSeen && onClick()}
    />
  )
}
