import { type ReactNode, useEffect, useRef } from "react"
import type { CartView } from "#contracts/cart/cart"
import { FIELD_LIMITS } from "#contracts/checkout/details"
import { Field } from "~/ui/field"

export interface RefusedPostcode {
  typed: string
  message: string
}

/** Part of the cart's form. */
export function PostcodeBox({
  cart,
  refused,
}: {
  cart: CartView
  refused?: RefusedPostcode
}): ReactNode {
  const saved = cart.details.postcode
  const waiting = cart.deliveryChoices
    .filter(({ needsPostcode }) => needsPostcode)
    .map(({ name, demoPostcode }) => (demoPostcode ? `${name}: try ${demoPostcode}` : name))
  const row = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (refused) row.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus()
  }, [refused])
  return (
    <div ref={row} className="flex max-w-sm flex-wrap items-start gap-x-2 pb-1 long-cart:pb-0">
      <input type="hidden" name="shownPostcode" value={saved} />
      <Field
        label="Delivery postcode"
        name="postcode"
        defaultValue={refused?.typed ?? saved}
        error={refused?.message}
        // eslint-disable-next-line jsx-a11y/no-autofocus -- without scripts, this brings the reason into view
        autoFocus={Boolean(refused)}
        maxLength={FIELD_LIMITS.postcode}
        autoComplete="shipping postal-code"
        autoCapitalize="characters"
        spellCheck={false}
        className="min-w-0 flex-1 grid-cols-[auto_1fr] items-center gap-x-2 long-cart:grid long-cart:*:mb-0 long-cart:[&>input]:min-h-9 long-cart:[&>input]:py-0 long-cart:[&>p]:col-span-2"
      />
      <button
        name="intent"
        value="save"
        className="button button-outline mt-6 px-5 long-cart:mt-0 long-cart:min-h-9 long-cart:py-0"
      >
        Check
      </button>
      {waiting.length > 0 && (
        <p className="hidden w-full truncate text-xs text-muted long-cart:block">
          Needed for {waiting.join(", ")}
        </p>
      )}
    </div>
  )
}
