import { Layers, Package } from "lucide-react"
import type { ReactNode } from "react"
import type { CartView, DeliveryChoice, Parcel } from "#contracts/cart/cart"
import { offerOf } from "~/features/delivery/offer"

function describe({ grams, weighed, box }: Parcel, delivery?: DeliveryChoice): string | null {
  const amount = grams < 1000 ? `${grams} g` : `${Number((grams / 1000).toFixed(1))} kg`
  const weight = grams > 0 && (weighed ? amount : `at least ${amount}`)
  if (delivery?.kind !== "courier") return weight ? `Your order: ${weight}` : null
  if (grams > delivery.parcelGrams)
    return `Your order: ${weight}, which may come in several parcels`
  const size =
    box && `${box.count > 1 ? `${box.count} × ` : ""}${box.name} (${box.cm.join("x")} cm)`
  const facts = [weight, size].filter(Boolean).join(", ")
  return facts && `Your ${box && box.count > 1 ? "parcels" : "parcel"}: ${facts}`
}

export function ParcelNotes({ cart }: { cart: CartView }): ReactNode {
  const parcel = !cart.addition && describe(cart.parcel, offerOf(cart).chosen)
  return (
    <ul className="space-y-2 text-sm text-muted *:flex *:gap-2 empty:hidden long-cart:space-y-0.5 long-cart:text-xs [&_svg]:mt-0.5 [&_svg]:shrink-0 long-cart:[&_svg]:mt-0">
      {parcel && (
        <li>
          <Package size={16} /> {parcel}
        </li>
      )}
      {cart.bulkNotes.map((note) => (
        <li key={note}>
          <Layers size={16} /> {note}
        </li>
      ))}
    </ul>
  )
}
