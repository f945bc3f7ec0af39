import { Alert } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type UseFormReturn, useController, useWatch } from "react-hook-form"
import type { CartView, DeliveryChoice } from "#contracts/cart/cart"
import { describeExtras } from "#contracts/cart/delivery-charge"
import { FIELD_LIMITS } from "#contracts/checkout/details"
import { formatDayRange } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { TextField } from "../../../components/field"
import { Choice } from "../choice"
import { SlotPicker } from "../slot-picker"
import { deliveryOf, type OrderValues } from "./form-values"

interface DeliveryProps {
  form: UseFormReturn<OrderValues>
  quote?: CartView
}

function whyNot({ name, ruledOut, needsPostcode, places, shortfallPence }: DeliveryChoice): string {
  if (ruledOut) return `${name} ${ruledOut.reason}.`
  if (needsPostcode) return `${name} needs a postcode in ${places}.`
  return shortfallPence > 0
    ? `${name} needs ${formatPence(shortfallPence)} more of goods.`
    : `${name} has no price for an order of this value.`
}

/** What to tell the caller. */
function termsOf(choice: DeliveryChoice): string {
  return [
    choice.estimate && `Expected ${formatDayRange(choice.estimate, "weekday")}.`,
    choice.heldForCold && "It leaves later, so that its cold goods do not wait in a depot.",
    choice.extras.length > 0 && `Includes ${describeExtras(choice)}.`,
  ]
    .filter(Boolean)
    .join(" ")
}

export function DeliveryFields({ form, quote }: DeliveryProps): ReactElement {
  const { control } = form
  const deliveryId = useWatch({ control, name: "deliveryId" })
  const slot = useController({ control, name: "slotId" })
  const choices = quote?.deliveryChoices ?? []
  const offered = new Map(
    choices.flatMap(({ id, name, chargePence, hasSlots }) => {
      const from = hasSlots && !(quote?.slot && quote.deliveryId === id) ? "from " : ""
      return chargePence === null
        ? []
        : [[id, `${name}: ${from}${formatPence(chargePence)}`] as const]
    }),
  )
  const others = quote?.lines.length ? choices.filter(({ id }) => !offered.has(id)) : []
  const chosen = deliveryOf(quote)
  const isLost = !chosen || (deliveryId !== null && !offered.has(deliveryId))
  return (
    <>
      {chosen && (
        <Choice
          label="Delivery"
          hint={termsOf(chosen)}
          values={[...offered.keys()]}
          nameOf={(id) => offered.get(id) ?? ""}
          value={deliveryId && offered.has(deliveryId) ? deliveryId : chosen.id}
          onChange={(id) => {
            form.setValue("deliveryId", id)
            form.setValue("slotId", null)
          }}
        />
      )}
      {chosen?.hasSlots && (
        <SlotPicker
          label="Slot"
          slots={chosen.slots}
          noteOn={({ chargePence }) => formatPence(chargePence)}
          value={isLost ? null : slot.field.value}
          error={slot.fieldState.error?.message ?? quote?.slotLost ?? undefined}
          focusRef={slot.field.ref}
          onChange={(id) => {
            // A slot counts only beside its option, which may have been merely the default.
            form.setValue("deliveryId", chosen.id)
            slot.field.onChange(id)
          }}
        />
      )}
      {others.length > 0 && (
        <Alert variant={isLost ? "warning" : "info"} className="col-span-full">
          <ul
            aria-label="Not available for this order"
            className="space-y-1 [overflow-wrap:anywhere]"
          >
            {others.map((choice) => (
              <li key={choice.id}>{whyNot(choice)}</li>
            ))}
          </ul>
        </Alert>
      )}
      <TextField
        control={control}
        name="note"
        label="Delivery note"
        className="col-span-full"
        maxLength={FIELD_LIMITS.note}
        optional
      />
    </>
  )
}
