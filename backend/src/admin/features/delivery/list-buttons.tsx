import { Plus } from "@medusajs/icons"
import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"

interface ListButtonProps {
  label: string
  onClick: () => void
}

export function AddButton({ label, onClick }: ListButtonProps): ReactElement {
  return (
    <div className="col-span-full">
      <Button type="button" size="small" variant="secondary" onClick={onClick}>
        <Plus aria-hidden />
        {label}
      </Button>
    </div>
  )
}

/** Sits level with the box of a labelled field. */
export function RemoveButton({ label, onClick }: ListButtonProps): ReactElement {
  return (
    <Button
      type="button"
      variant="secondary"
      className="mt-7 shrink-0"
      aria-label={label}
      onClick={onClick}
    >
      Remove
    </Button>
  )
}
