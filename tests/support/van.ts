import { TestOrder } from "./orders"
import { ADDRESS, Shopper } from "./shopper"

/** An order that staff take for one of the van's slots. */
export function bookStop(
  van,
  slot,
  lines,
  { payment = "cash", ...more }: Record<string, string> = {},
) {
  const shopper = new Shopper()
  const details = {
    ...{ ...ADDRESS, ...van.details, email: shopper.email },
    ...{ dateOfBirth: "1980-01-01", note: "Side door", ...more },
  }
  return TestOrder.take(lines, { details, deliveryId: van.id, slotId: slot.id, payment }, shopper)
}
