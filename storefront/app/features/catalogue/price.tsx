import clsx from "clsx"
import type { ReactNode } from "react"
import type { Pack } from "#contracts/catalogue/product"
import { formatPence, formatUnitPrice } from "#contracts/common/money"

interface PriceProps {
  of: Pick<Pack, "pricePence" | "wasPence" | "unitPrice">
  large?: boolean
}

export function Price({ of: { pricePence, wasPence, unitPrice }, large }: PriceProps): ReactNode {
  return (
    <p className={clsx("text-muted", large ? "text-base" : "text-xs")}>
      <b
        className={clsx(
          "mr-1",
          large ? "text-4xl tracking-tight" : "text-lg/6",
          wasPence ? "text-red" : "text-ink",
        )}
      >
        {formatPence(pricePence)}
      </b>
      {wasPence && (
        <s className="inline-block">
          <span className="sr-only"> was </span>
          {formatPence(wasPence)}
        </s>
      )}
      <span className="block min-h-4">{formatUnitPrice(unitPrice)}</span>
    </p>
  )
}
