import { type ReactNode, useId } from "react"
import type { CartView, DeliveryChoice } from "#contracts/cart/cart"
import { describeExtras, extraPenceOf } from "#contracts/cart/delivery-charge"
import { formatDayRange } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { collectionPoint } from "#contracts/orders/order"
import { guardSecondTap } from "~/features/cart/second-tap"
import { placesNote, thresholdNote } from "~/features/content/delivery-terms"
import { plural } from "~/lib/plural"
import { useRootData } from "~/lib/root-data"
import { useSubmitting } from "~/lib/use-submitting"
import { unitsToDrop } from "./offer"

interface OptionCardProps {
  cart: CartView
  choice: DeliveryChoice
  checked: boolean
  formAction?: string
  onChosen: () => void
}

function Price({ cart, choice }: Pick<OptionCardProps, "cart" | "choice">): ReactNode {
  const { id, chargePence, pricePence, slots, hasSlots } = choice
  const isSettled = cart.slot && cart.deliveryId === id
  const isLeast =
    chargePence === null
      ? hasSlots
      : !isSettled && slots.some((slot) => !slot.unavailable && slot.chargePence > chargePence)
  return (
    <b className="col-start-2 row-start-1 font-semibold long-cart:text-sm">
      {isLeast && <span className="text-xs font-normal text-muted">from </span>}
      {formatPence(chargePence ?? pricePence + extraPenceOf(choice))}
    </b>
  )
}

function Terms({ choice }: Pick<OptionCardProps, "choice">): ReactNode {
  const { chargePence, shortfallPence, estimate, kind, heldForCold, extras } = choice
  const { shop } = useRootData()
  const collection = kind === "collection"
  const hint = shortfallPence > 0 ? `: add ${formatPence(shortfallPence)} more to qualify` : ""
  const threshold = thresholdNote(choice)
  return (
    <>
      {estimate && chargePence !== null && (
        <span>
          {collection ? "Ready" : "Estimated"} {formatDayRange(estimate, "weekday")}
        </span>
      )}
      {heldForCold && chargePence !== null && (
        <span>It leaves us later, so that your cold goods do not wait in a depot</span>
      )}
      {collection && (
        <span>
          Collect from {collectionPoint(shop).replaceAll("\n(", " (").replaceAll("\n", ", ")}
        </span>
      )}
      {extras.length > 0 && <span className="text-ink">Includes {describeExtras(choice)}</span>}
      <span className="font-medium text-green">
        {threshold}
        {choice.freeFromPence && extras.length > 0 && ", apart from that"}
        {hint}
      </span>
    </>
  )
}

/** Part of a form. */
export function OptionCard({
  cart,
  choice,
  checked,
  formAction,
  onChosen,
}: OptionCardProps): ReactNode {
  const { id, name, time, chargePence, ruledOut, needsPostcode } = choice
  const inputId = useId()
  const busy = useSubmitting()
  const units = unitsToDrop(cart, choice)
  const mayBeElsewhere = needsPostcode || ruledOut?.drop.length === 0
  return (
    <div className="option-card relative long-cart:gap-2 long-cart:px-2 long-cart:py-1">
      <input
        id={inputId}
        type="radio"
        name="deliveryId"
        value={id}
        checked={checked}
        disabled={chargePence === null}
        className="peer z-1"
        onChange={onChosen}
      />
      <div className="min-w-0 flex-1 peer-enabled:*:cursor-pointer">
        <label
          htmlFor={inputId}
          className="covering-link grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 long-cart:gap-x-2"
        >
          <span className="contents text-sm text-muted *:not-first:col-span-2 long-cart:block long-cart:text-xs/[0.9375rem] long-cart:*:mr-2 long-cart:*:inline-block long-cart:*:empty:hidden">
            <b className="text-base font-semibold text-ink long-cart:text-sm/4.5">{name}</b>
            <span>{time}</span>
            {ruledOut && <span className="font-medium text-ink">It {ruledOut.reason}.</span>}
            {mayBeElsewhere && <span>{placesNote(choice)}</span>}
            {!ruledOut && needsPostcode && (
              <span className="font-medium text-ink">
                Enter your postcode to choose it.
                <span className="hidden noscript:inline"> Then press Update delivery.</span>
              </span>
            )}
            {!ruledOut && !needsPostcode && <Terms choice={choice} />}
          </span>
          <Price cart={cart} choice={choice} />
        </label>
        {units > 0 && (
          <button
            name="dropFor"
            value={[id, ...(ruledOut?.drop ?? []).map(({ packId }) => packId)].join(" ")}
            formAction={formAction}
            formNoValidate
            disabled={busy}
            className="link relative py-1.5 text-left text-sm long-cart:py-1 long-cart:text-xs"
            onClick={guardSecondTap}
          >
            {`Remove ${plural(units, "item")} and choose ${name}`}
          </button>
        )}
      </div>
    </div>
  )
}
