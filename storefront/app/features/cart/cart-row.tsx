import { Minus, Plus, Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import type { CartLine } from "#contracts/cart/cart-line"
import { formatPence } from "#contracts/common/money"
import { AllergenWarning } from "~/features/catalogue/allergen-warning"
import { Price } from "~/features/catalogue/price"
import { productPath } from "~/lib/paths"
import { ConfirmButton } from "~/ui/confirm-button"
import { Link } from "~/ui/link"
import { Picture } from "~/ui/picture"
import { CartForm } from "./cart-form"
import { useQuantityInCart } from "./cart-store"

export function CartRow({ line }: { line: CartLine }): ReactNode {
  const { name, packId, pricePence, maxQuantity } = line
  const quantity = useQuantityInCart(packId)

  if (quantity === 0) return null
  return (
    <li className="grid grid-cols-[4.5rem_minmax(0,1fr)] gap-x-3 gap-y-2 py-4 first:pt-0 last:pb-0 sm:grid-cols-[6rem_minmax(0,1fr)_auto] sm:gap-x-4">
      <Picture picture={line.picture} width={96} className="product-picture" />
      <div>
        <h2 className="font-sans text-base tracking-normal text-wrap">
          <Link to={productPath(line.slug)} className="hover:underline">
            {name}
          </Link>{" "}
          <span className="inline-block font-normal text-muted">{line.size}</span>{" "}
          {line.multiBuy && <span className="badge bg-red text-white">{line.multiBuy}</span>}{" "}
          {line.ageRestricted && <span className="badge bg-ink text-white">18+</span>}
        </h2>
        <p className="mb-1 text-sm text-muted">{line.description}</p>
        <AllergenWarning of={line} />
        <Price of={line} />
      </div>
      <CartForm
        name={name}
        packId={packId}
        shown={quantity}
        pricePence={pricePence}
        limit={maxQuantity}
        className="flex items-center gap-1 max-sm:col-span-full"
      >
        <div className="flex items-center rounded-full border border-edge">
          <button
            name="change"
            value="take"
            aria-label={`One less ${name}`}
            className="icon-button"
          >
            <Minus size={18} />
          </button>
          <output aria-label={`${name} in cart`} className="w-8 text-center font-semibold">
            {quantity}
          </output>
          <button name="change" value="add" aria-label={`One more ${name}`} className="icon-button">
            <Plus size={18} />
          </button>
        </div>
        <b className="ml-auto min-w-20 text-right text-lg tabular-nums">
          {formatPence(quantity === line.quantity ? line.totalPence : quantity * pricePence)}
        </b>
        <ConfirmButton
          name="change"
          value="remove"
          aria-label={`Remove ${name}`}
          className="icon-button -mr-2 text-muted"
          asks={{
            title: "Remove Item",
            question: `Are you sure you want to remove ${name} from your cart?`,
            yes: "Remove",
          }}
        >
          <Trash2 size={20} />
        </ConfirmButton>
      </CartForm>
    </li>
  )
}
