import clsx from "clsx"
import { Minus, Plus, Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import type { CartLine } from "#contracts/cart/cart-line"
import { besideName } from "#contracts/catalogue/naming"
import { roughly } from "#contracts/catalogue/weighed"
import { formatPence, formatUnitPrice } from "#contracts/common/money"
import { AllergenWarning } from "~/features/catalogue/allergen-warning"
import { UpTo } from "~/features/catalogue/price"
import { productPath } from "~/lib/paths"
import { ConfirmButton } from "~/ui/confirm-button"
import { Link } from "~/ui/link"
import { Picture } from "~/ui/picture"
import { TemperatureBadge } from "~/ui/temperature-badge"
import { useQuantityInCart } from "./cart-store"
import { rowAnchor } from "./line-buttons"

const BADGE = "badge long-cart:px-1.5 long-cart:py-0 long-cart:text-[0.6875rem]/3.5"
// In a long cart these reach beyond the stepper's outline, so they stay big enough for a finger.
const BUTTON = "icon-button relative long-cart:-my-1.5 long-cart:size-9"

function Naming({ line }: { line: CartLine }): ReactNode {
  const { brand, size } = besideName(line)
  return (
    <div className="text-muted">
      <h2 className="font-sans text-base/5 font-normal tracking-normal text-wrap long-cart:text-[0.8125rem]/[0.9375rem]">
        {brand}{" "}
        <Link to={productPath(line.slug)} className="pb-2.5 font-semibold text-ink hover:underline">
          {line.name}
        </Link>{" "}
        {size && <span className="inline-block">{roughly(size, line.weighed)}</span>}{" "}
        {line.multiBuy && <span className={clsx(BADGE, "bg-red text-white")}>{line.multiBuy}</span>}{" "}
        <TemperatureBadge of={line} className={BADGE} />{" "}
        {line.ageRestricted && <span className={clsx(BADGE, "bg-ink text-white")}>18+</span>}
      </h2>
      <div className="flex-wrap gap-x-2 text-sm long-cart:flex long-cart:text-xs/[0.9375rem] long-cart:*:my-0 long-cart:*:py-0 long-cart:*:leading-[inherit]">
        {line.nativeName && (
          <p lang={line.nativeLanguage ?? undefined} className="text-ink">
            {line.nativeName}
          </p>
        )}
        <AllergenWarning of={line} />
        {/* In a long cart it has what is left of the line, if that holds a word or two. */}
        <div className="@container flex-1">
          <p className="long-cart:truncate long-cart:@max-[3rem]:hidden">{line.description}</p>
        </div>
      </div>
    </div>
  )
}

function PriceOfOne({ line }: { line: CartLine }): ReactNode {
  const { pricePence, wasPence, unitPrice, weighed } = line
  return (
    <p className="flex min-w-0 grow flex-wrap gap-x-1.5 text-sm text-muted max-sm:basis-full xl:w-32 long-cart:basis-0 long-cart:text-xs/[0.8125rem]">
      <span className="xl:w-full">
        {weighed && "up to "}
        <span className={clsx("font-medium", wasPence ? "text-red" : "text-ink")}>
          {formatPence(pricePence)}
        </span>{" "}
        {wasPence && (
          <s>
            <span className="sr-only">was </span>
            {formatPence(wasPence)}
          </s>
        )}
      </span>{" "}
      <span>{formatUnitPrice(unitPrice)}</span>
    </p>
  )
}

/** Part of the cart's form. */
export function CartRow({ line }: { line: CartLine }): ReactNode {
  const { name, packId } = line
  const quantity = useQuantityInCart(packId)

  if (quantity === 0) return null
  return (
    <li
      id={rowAnchor(packId)}
      tabIndex={-1}
      className="grid scroll-mt-[25vh] grid-cols-[4.5rem_minmax(0,1fr)] items-center gap-x-3 px-4 py-3 -outline-offset-2 sm:px-6 xl:grid-cols-[4.5rem_minmax(0,1fr)_auto] xl:gap-x-4 long-cart:grid-cols-[2.75rem_minmax(0,1fr)] long-cart:gap-x-2 long-cart:px-3 long-cart:pt-0.75 long-cart:pb-0.5"
    >
      <Picture
        picture={line.picture}
        width={96}
        sizes="72px"
        className="product-picture max-xl:row-span-2 max-xl:self-start long-cart:self-center long-cart:rounded-lg"
      />
      <Naming line={line} />
      <div className="flex items-center gap-y-2 max-sm:flex-wrap">
        <PriceOfOne line={line} />
        <div className="flex items-center rounded-full border border-edge long-cart:h-6.5">
          <button name="take" value={packId} aria-label={`One less ${name}`} className={BUTTON}>
            <Minus size={16} />
          </button>
          <output
            aria-label={`${name} in cart`}
            className="w-7 text-center font-semibold long-cart:-mx-1.5 long-cart:text-sm"
          >
            {quantity}
          </output>
          <button name="add" value={packId} aria-label={`One more ${name}`} className={BUTTON}>
            <Plus size={16} />
          </button>
        </div>
        <b className="ml-auto pl-1 text-right tabular-nums sm:min-w-20 sm:text-lg long-cart:min-w-14 long-cart:text-sm">
          {line.weighed && (
            <span className="block leading-3">
              <UpTo weighed />
            </span>
          )}
          {formatPence(quantity === line.quantity ? line.totalPence : quantity * line.pricePence)}
        </b>
        <ConfirmButton
          name="remove"
          value={packId}
          aria-label={`Remove ${name}`}
          className={clsx(BUTTON, "-mr-2.5 text-muted")}
          asks={{
            title: "Remove Item",
            question: `Are you sure you want to remove ${name} from your cart?`,
            yes: "Remove",
          }}
        >
          <Trash2 size={18} />
        </ConfirmButton>
      </div>
    </li>
  )
}
