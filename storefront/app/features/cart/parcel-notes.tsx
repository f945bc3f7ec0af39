import { Layers, Package } from "lucide-react"
import type { ReactNode } from "react"
import type { CartView, Parcel } from "#contracts/cart/cart"

function describe({ grams, weighed, box }: Parcel): string {
  const amount = grams < 1000 ? `${grams} g` : `${Number((grams / 1000).toFixed(1))} kg`
  const weight = grams > 0 && (weighed ? amount : `at least ${amount}`)
  const size =
    box && `${box.count > 1 ? `${box.count} × ` : ""}${box.name} (${box.cm.join("x")} cm)`
  return [weight, size].filter(Boolean).join(", ")
}

export function ParcelNotes({ cart }: { cart: CartView }): ReactNode {
  const parcel = describe(cart.parcel)
  return (
    <ul className="space-y-2 text-sm text-muted *:flex *:gap-2 empty:hidden long-cart:space-y-0.5 long-cart:text-xs [&_svg]:mt-0.5 [&_svg]:shrink-0 long-cart:[&_svg]:mt-0">
      {parcel && (
        <li>
          <Package size={16} /> {`Your parcel: ${parcel}`}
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
