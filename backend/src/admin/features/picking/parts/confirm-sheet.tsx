import type { ReactElement } from "react"
import { BottomSheet } from "./bottom-sheet"
import { MainButton } from "./main-button"

interface ConfirmSheetProps {
  title: string
  description: string
  message: string
  label: string
  onConfirm: () => void
  onClose: () => void
}

/** Medusa's prompt has buttons too small for a thumb. */
export function ConfirmSheet({
  message,
  label,
  onConfirm,
  ...sheet
}: ConfirmSheetProps): ReactElement {
  function confirm(): void {
    sheet.onClose()
    onConfirm()
  }
  return (
    <BottomSheet {...sheet} action={<MainButton onClick={confirm}>{label}</MainButton>}>
      <p className="text-base">{message}</p>
    </BottomSheet>
  )
}
