import type { ReactNode } from "react"
import { useNavigation } from "react-router"
import type { CartView } from "#contracts/cart/cart"
import { formatPence } from "#contracts/common/money"
import { NoDelivery } from "./no-delivery"
import { DELIVERY_ANCHOR, offerOf, TIMES_ANCHOR } from "./offer"
import { OptionCard } from "./option-card"
import { slotField } from "./slot-field"
import { SlotPicker } from "./slot-picker"

interface DeliveryChoicesProps {
  cart: CartView
  /** Sends the form, with the new choice in it. */
  save: () => void
  slotError?: string
  /** Where its buttons send the form, if not to the form's own action. */
  formAction?: string
  /** Goes above the options. */
  children?: ReactNode
}

/** Part of a form. */
export function DeliveryChoices({
  cart,
  save,
  slotError,
  formAction,
  children,
}: DeliveryChoicesProps): ReactNode {
  const { formData } = useNavigation()
  const offer = offerOf(cart)
  const { choices, chosen } = offer
  const tickedId = formData?.get("deliveryId") ?? chosen?.id
  // While one choice is on its way, going back to the option before it is a choice too.
  const choosing = formData?.get("deliveryId") !== formData?.get("shownDelivery")
  const slotIdFor = (id: string): string | undefined => {
    const sent = formData?.get(slotField(id))
    if (typeof sent === "string") return sent
    return id === chosen?.id ? cart.slot?.id : undefined
  }
  return (
    <fieldset
      id={DELIVERY_ANCHOR}
      className="panel min-w-0 space-y-2 outline-none long-cart:space-y-1 long-cart:px-3 long-cart:py-2 long-cart:[&>p]:text-xs"
    >
      <legend className="panel-title long-cart:mb-1 long-cart:text-lg/6">Delivery Options</legend>
      <div className="space-y-2 long-cart:space-y-1">
        <input type="hidden" name="shownDelivery" value={choosing ? "" : (chosen?.id ?? "")} />
        {children}
        <div aria-live="polite" className="empty:m-0">
          {!chosen && <NoDelivery cart={cart} offer={offer} />}
        </div>
        {choices.map((choice) => {
          const { id, kind, slots, needsPostcode } = choice
          return (
            // In a long cart, the postcode box names these in one line.
            <div key={id} className={needsPostcode ? "long-cart:hidden" : undefined}>
              <OptionCard
                {...{ cart, choice, formAction }}
                checked={id === tickedId}
                onChosen={save}
              />
              {slots.length > 0 && (
                // Shown by the tick itself, which needs neither scripts nor a reply.
                <div
                  id={choice === chosen ? TIMES_ANCHOR : undefined}
                  className="hidden pt-3 [:has(:checked)+&]:block"
                >
                  <SlotPicker
                    name={slotField(id)}
                    title={`Choose a ${kind === "van" ? "delivery" : "collection"} time`}
                    slots={slots}
                    chosenId={slotIdFor(id)}
                    noteOf={({ chargePence }) => (chargePence ? formatPence(chargePence) : "Free")}
                    error={id === chosen?.id && !cart.slot ? (cart.slotLost ?? slotError) : null}
                    onChosen={save}
                  />
                </div>
              )}
            </div>
          )
        })}
      </div>
      {chosen?.kind === "collection" && (
        <p className="text-sm text-muted">We need your address only for the invoice.</p>
      )}
      {chosen?.kind !== "collection" && cart.hasSpecialAreas && !cart.details.postcode && (
        <p className="text-sm text-muted">
          Some postcodes cost more or are out of our reach. Enter yours to see before you pay.
        </p>
      )}
      <button
        name="intent"
        value="save"
        formAction={formAction}
        formNoValidate
        className="button button-outline hidden noscript:flex long-cart:min-h-8 long-cart:py-0 long-cart:text-sm"
      >
        Update delivery
      </button>
    </fieldset>
  )
}
