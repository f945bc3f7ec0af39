import clsx from "clsx"
import type { ReactNode } from "react"
import type { Pack } from "#contracts/catalogue/product"
import { formatPence, formatUnitPrice } from "#contracts/common/money"

interface PriceProps {
  of: Pick<Pack, "pricePence" | "wasPence" | "unitPrice" | "weighed">
  large?: boolean
}

/** Goes before a price that is only a ceiling, until the goods are weighed. */
export function UpTo({ weighed }: { weighed: unknown }): ReactNode {
  return Boolean(weighed) && <span className="text-xs font-normal text-muted">up to </span>
}

export function Price({
  of: { pricePence, wasPence, unitPrice, weighed },
  large,
}: PriceProps): ReactNode {
  return (
    <p className={clsx("text-muted", large ? "text-base" : "text-xs")}>
      {weighed && "up to "}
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
      <span
        className={clsx(
          "block min-h-4",
          weighed && "font-semibold text-ink",
          weighed && large && "text-xl",
        )}
      >
        {formatUnitPrice(unitPrice)}
      </span>
    </p>
  )
}
