import { CalendarClock } from "lucide-react"
import type { ReactNode } from "react"
import type { CartView } from "#contracts/cart/cart"
import { describeExtras } from "#contracts/cart/delivery-charge"
import { formatSlot } from "#contracts/delivery/slot"
import { Totals } from "~/features/cart/totals"
import { DeliveryChangeNote } from "./delivery-change-note"
import { awaitsPostcode, offerOf, TIMES_ANCHOR } from "./offer"

/** Part of a form: a cart's totals, with what they need said of its delivery. */
export function DeliveryTotals({ cart, stale }: { cart: CartView; stale: boolean }): ReactNode {
  const offer = offerOf(cart)
  const { chosen } = offer
  const { breakdown, slot } = cart
  if (!chosen) {
    const why = awaitsPostcode(offer) ? "Needs your postcode" : "Not available"
    return <Totals breakdown={breakdown} stale={stale} noDelivery={why} />
  }
  return (
    <>
      <DeliveryChangeNote cart={cart} />
      <div>
        <Totals breakdown={breakdown} stale={stale} />
        {chosen.extras.length > 0 && (
          <p className="mt-2 text-xs text-muted long-cart:mt-0">
            Delivery includes {describeExtras(chosen)}.
          </p>
        )}
      </div>
      {chosen.hasSlots && (
        <p
          aria-live="polite"
          className={`flex items-center gap-3 rounded-xl p-3 text-sm long-cart:py-1 ${slot ? "bg-mint text-green" : "bg-butter text-amber"}`}
        >
          <CalendarClock size={20} className="shrink-0" />
          <span className="min-w-0 flex-1">
            {chosen.name}{" "}
            <b className="block font-semibold">{slot ? formatSlot(slot) : "No time chosen yet"}</b>
          </span>
          <a href={`#${TIMES_ANCHOR}`} className="link shrink-0 py-1">
            {slot ? "Change time" : "Choose a time"}
          </a>
        </p>
      )}
    </>
  )
}
