import clsx from "clsx"
import { Truck } from "lucide-react"
import type { ReactNode } from "react"
import type { CartView } from "#contracts/cart/cart"
import { formatPence, formatRoundPence } from "#contracts/common/money"
import { freeDeliveryFrom } from "#contracts/delivery/option"

export function FreeDeliveryProgress({
  cart: { deliveryChoices, deliveryId, goodsPence, area, breakdown },
  stale,
}: {
  cart: CartView
  stale: boolean
}): ReactNode {
  const threshold = freeDeliveryFrom(
    deliveryChoices.filter(({ ruledOut, needsPostcode }) => !ruledOut && !needsPostcode),
  )
  const collecting = deliveryChoices.some(
    ({ id, kind }) => kind === "collection" && id === deliveryId,
  )
  if (!threshold || collecting) return null
  const free = deliveryChoices.filter(
    ({ chargePence, kind }) => kind !== "collection" && chargePence === (area?.surchargePence ?? 0),
  )
  const best = free.find(({ id }) => id === deliveryId) ?? free[0]
  const earned = best && (goodsPence >= threshold || best.pricePence > 0)
  return (
    <div
      aria-busy={stale}
      className={clsx(
        "rounded-2xl bg-mint p-4 text-sm text-green transition-opacity long-cart:px-3 long-cart:py-1.5 long-cart:text-xs",
        stale && "opacity-60 delay-200",
      )}
    >
      <p className="mb-2 flex items-center gap-2 text-base font-semibold long-cart:mb-0.5 long-cart:text-sm">
        <Truck size={20} className="shrink-0" />
        {!earned &&
          `Add ${formatPence(Math.max(1, threshold - goodsPence))} more for free delivery`}
        {earned &&
          (best.id === deliveryId
            ? "Your delivery is free"
            : `Choose ${best.name} below to pay nothing for it`)}
      </p>
      <progress
        aria-label="Progress towards free delivery"
        value={earned ? threshold : goodsPence}
        max={threshold}
        className="meter long-cart:h-1"
      />
      <p className="mt-2 long-cart:mt-0.5">
        {`Free delivery on orders over ${formatRoundPence(threshold)} or eligible products`}
        {breakdown.untaxed === "export" &&
          `. At UK prices with VAT, yours is ${formatPence(goodsPence)}.`}
      </p>
    </div>
  )
}
