import type { ReactNode } from "react"
import { useNavigation } from "react-router"
import type { CartView, DeliveryChoice } from "#contracts/cart/cart"
import { formatDayRange } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { collectionPoint } from "#contracts/orders/order"
import { thresholdNote } from "~/features/content/delivery-terms"
import { useRootData } from "~/lib/root-data"
import { Alert } from "~/ui/alert"

function Choice({
  choice,
  surchargePence,
  checked,
  onChosen,
}: {
  choice: DeliveryChoice
  surchargePence: number
  checked: boolean
  onChosen: () => void
}): ReactNode {
  const { id, name, time, chargePence, shortfallPence, estimate, kind, ruledOut } = choice
  const collection = kind === "collection"
  const { shop } = useRootData()
  const surcharge = collection ? 0 : surchargePence
  const note = !ruledOut && thresholdNote(choice)
  const hint = shortfallPence > 0 ? `: add ${formatPence(shortfallPence)} more to qualify` : ""
  return (
    <label className="option-card long-cart:gap-2 long-cart:px-2 long-cart:py-1">
      <input
        type="radio"
        name="deliveryId"
        value={id}
        checked={checked}
        disabled={chargePence === null}
        onChange={onChosen}
      />
      <span className="min-w-0 flex-1 text-sm text-muted *:block long-cart:text-xs/[0.9375rem] long-cart:*:mr-2 long-cart:*:inline-block long-cart:*:empty:hidden">
        <b className="text-base font-semibold text-ink long-cart:text-sm/4.5">{name}</b>
        <span>{time}</span>
        {estimate && chargePence !== null && (
          <span>
            {collection ? "Ready" : "Estimated"} {formatDayRange(estimate, "weekday")}
          </span>
        )}
        {ruledOut && <span className="font-medium text-ink">It {ruledOut.reason}</span>}
        {collection && (
          <span>
            Collect from {collectionPoint(shop).replaceAll("\n(", " (").replaceAll("\n", ", ")}
          </span>
        )}
        <span className="font-medium text-green">
          {note}
          {note && surcharge > 0 && ", apart from the surcharge"}
          {hint}
        </span>
      </span>
      <b className="font-semibold long-cart:text-sm">
        {formatPence(chargePence ?? choice.pricePence + surcharge)}
      </b>
    </label>
  )
}

function AreaNote({
  area,
  hasSpecialAreas,
  details,
  deliveryChoices,
  deliveryId,
}: CartView): ReactNode {
  if (deliveryChoices.some(({ id, kind }) => kind === "collection" && id === deliveryId)) {
    return <p className="text-sm text-muted">We need your address only for the invoice.</p>
  }
  if (area?.surchargePence) {
    return (
      <Alert kind="info">{`These prices include a ${formatPence(area.surchargePence)} surcharge for ${area.name}.`}</Alert>
    )
  }
  if (!hasSpecialAreas || details.postcode) return null
  return (
    <p className="text-sm text-muted">
      Some postcodes cost more or are out of our reach. The checkout will say so before you pay.
    </p>
  )
}

/** Part of a form. `save` sends that form, with the new choice in it. */
export function DeliveryChoices({ cart, save }: { cart: CartView; save: () => void }): ReactNode {
  const { formData } = useNavigation()
  const chosenId = formData?.get("deliveryId") ?? cart.deliveryId
  // While one choice is on its way, going back to the option before it is a choice too.
  const choosing = formData?.get("deliveryId") !== formData?.get("shownDelivery")
  return (
    <fieldset className="panel min-w-0 space-y-2 long-cart:space-y-1 long-cart:px-3 long-cart:py-2 long-cart:[&>p]:text-xs">
      <legend className="panel-title long-cart:text-lg/6">Delivery Options</legend>
      <input type="hidden" name="shownDelivery" value={choosing ? "" : (cart.deliveryId ?? "")} />
      {cart.deliveryChoices.length === 0 && (
        <Alert kind="warning">We have no delivery option for this cart. Please contact us.</Alert>
      )}
      {!cart.deliveryId && cart.deliveryChoices.some(({ ruledOut }) => ruledOut) && (
        <Alert kind="warning">No delivery is quick enough for this cart. Please change it.</Alert>
      )}
      {cart.deliveryChoices.map((choice) => (
        <Choice
          key={choice.id}
          choice={choice}
          surchargePence={cart.area?.surchargePence ?? 0}
          checked={choice.id === chosenId}
          onChosen={save}
        />
      ))}
      <AreaNote {...cart} />
      <button
        name="intent"
        value="save"
        formNoValidate
        className="button button-outline hidden noscript:flex long-cart:min-h-8 long-cart:py-0 long-cart:text-sm"
      >
        Update delivery
      </button>
    </fieldset>
  )
}
