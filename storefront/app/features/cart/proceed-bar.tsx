import clsx from "clsx"
import type { ReactNode } from "react"
import { formatPence } from "#contracts/common/money"
import { Alert } from "~/ui/alert"

interface ProceedBarProps {
  totalPence: number
  stale: boolean
  /** Why the form was turned down. It is here because the bar is always in view. */
  refusal?: string
}

/** Part of the cart's form. On a narrow screen it stays at the bottom while the cart scrolls. */
export function ProceedBar({ totalPence, stale, refusal }: ProceedBarProps): ReactNode {
  return (
    <div
      data-bottom-bar
      className="bottom-0 z-30 space-y-2 max-lg:sticky max-lg:-mx-4 max-lg:border-y max-lg:bg-white max-lg:px-4 max-lg:py-2 md:max-lg:-mx-8 md:max-lg:px-8"
    >
      {refusal && <Alert kind="error">{refusal}</Alert>}
      <div className="flex items-center gap-4">
        <p className={clsx("text-xs text-muted lg:hidden", stale && "opacity-80")}>
          To pay <b className="block text-lg/5 text-ink tabular-nums">{formatPence(totalPence)}</b>
        </p>
        <button name="intent" value="checkout" className="button button-red flex-1 lg:min-h-12">
          Proceed to Checkout
        </button>
      </div>
    </div>
  )
}
