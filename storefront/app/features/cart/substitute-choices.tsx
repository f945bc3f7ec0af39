import { type ReactNode, useState } from "react"
import { useNavigation } from "react-router"
import type { CartView } from "#contracts/cart/cart"
import { fullName } from "#contracts/catalogue/naming"
import { HiddenFields } from "~/ui/hidden-fields"
import {
  ALL_FIELD,
  COUNT_FIELD,
  LINE_FIELD,
  readSubstitutes,
  SHOWN_FIELD,
} from "./substitute-ticks"

const TICK = "flex min-h-9 cursor-pointer items-center gap-2.5 *:size-5 *:shrink-0"

/** Part of the cart's form. */
export function SubstituteChoices({ cart, save }: { cart: CartView; save: () => void }): ReactNode {
  const { lines } = cart
  const { formData } = useNavigation()
  const saved = lines.filter(({ substitutable }) => substitutable).map(({ packId }) => packId)
  const allowed =
    (formData && readSubstitutes(Object.fromEntries(formData))) ??
    (cart.substitutes === "all" ? "all" : saved)
  const isAll = allowed === "all"
  const [startsOpen] = useState(!isAll && saved.length > 0)
  if (cart.substitutes === "withheld")
    return (
      <p className="text-sm text-muted long-cart:text-xs">
        Because of your allergens, we never send a substitute. Anything that runs out is refunded.
      </p>
    )
  return (
    <fieldset
      id="substitutes"
      aria-label="Substitutes"
      className="group panel relative min-w-0 scroll-mt-[25vh] py-3 long-cart:-mt-2 long-cart:mb-0 long-cart:border-0 long-cart:bg-transparent long-cart:p-0"
    >
      <HiddenFields
        values={{ [SHOWN_FIELD]: isAll ? "all" : "", [COUNT_FIELD]: `${lines.length}` }}
      />
      <label
        className={`${TICK} font-semibold long-cart:min-h-6.5 long-cart:w-fit long-cart:gap-1.5 long-cart:text-xs`}
      >
        <input type="checkbox" name={ALL_FIELD} checked={isAll} onChange={save} />
        Allow substitutes for everything
      </label>
      {/* A long cart has room for it only once the shopper takes an interest. */}
      <p className="text-sm text-muted long-cart:text-xs long-cart:not-group-has-[:checked,[open]]:hidden">
        If it runs out, we send something like it with allergens no worse, and you pay the lower
        price. Otherwise we refund it.
      </p>
      <details open={startsOpen} className="text-sm">
        <summary className="link w-fit cursor-pointer py-1.5 long-cart:top-0 long-cart:right-0 long-cart:py-1.25 long-cart:text-xs long-cart:min-[23rem]:absolute">
          Choose by item{!isAll && allowed.length > 0 && ` (${allowed.length})`}
        </summary>
        {lines.map((line) => (
          <label key={line.packId} className={TICK}>
            <input
              type="checkbox"
              name={LINE_FIELD + line.packId}
              checked={isAll || allowed.includes(line.packId)}
              onChange={save}
            />
            {fullName({ ...line, nativeName: null })}
          </label>
        ))}
      </details>
      <button
        name="intent"
        value="substitutes"
        className="button button-outline my-1 hidden noscript:flex"
      >
        Save substitutes
      </button>
    </fieldset>
  )
}
