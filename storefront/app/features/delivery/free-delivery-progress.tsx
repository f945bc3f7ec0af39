import clsx from "clsx"
import { Truck } from "lucide-react"
import type { ReactNode } from "react"
import type { CartView } from "#contracts/cart/cart"
import { describeExtras, extraPenceOf } from "#contracts/cart/delivery-charge"
import { formatPence, formatRoundPence } from "#contracts/common/money"
import { offerOf } from "./offer"

/** It speaks only of options that these goods and this postcode can have. */
export function FreeDeliveryProgress({
  cart,
  stale,
}: {
  cart: CartView
  stale: boolean
}): ReactNode {
  const { goodsPence, breakdown } = cart
  const { choices, chosen } = offerOf(cart)
  const open = choices.filter(
    ({ kind, ruledOut, needsPostcode }) => kind !== "collection" && !ruledOut && !needsPostcode,
  )
  const threshold = Math.min(...open.map(({ freeFromPence }) => freeFromPence ?? Infinity))
  const nearest = open.find(({ freeFromPence }) => freeFromPence === threshold)
  if (!nearest || chosen?.kind === "collection") return null

  const free = open.filter(
    (choice) =>
      choice.chargePence === extraPenceOf(choice) &&
      (goodsPence >= threshold || choice.pricePence > 0),
  )
  const earned = free.find((choice) => choice === chosen) ?? free[0]
  const offered = earned ?? nearest
  const headline = !earned
    ? `Add ${formatPence(Math.max(1, threshold - goodsPence))} more for free delivery`
    : earned === chosen
      ? "Your delivery is free"
      : `Choose ${earned.name} below to pay nothing for it`
  // With others ruled out, or for a few districts, it is not the threshold that every page quotes.
  const isParticular = nearest.places !== null || choices.some(({ ruledOut }) => ruledOut?.drop[0])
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
        {headline}
        {offered.extras.length > 0 && `, apart from ${describeExtras(offered)}`}
      </p>
      <progress
        aria-label="Progress towards free delivery"
        value={earned ? threshold : goodsPence}
        max={threshold}
        className="meter long-cart:h-1"
      />
      <p className="mt-2 long-cart:mt-0.5">
        {`Free delivery${isParticular ? ` by ${nearest.name}` : ""} on orders over ${formatRoundPence(threshold)} or eligible products`}
        {breakdown.untaxed === "export" &&
          `. At UK prices with VAT, yours is ${formatPence(goodsPence)}.`}
      </p>
    </div>
  )
}
