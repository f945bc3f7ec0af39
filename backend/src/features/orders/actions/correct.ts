import { isDeepStrictEqual } from "node:util"
import {
  type AddressDetails,
  addressErrors,
  assembleAddress,
  FIELD_LIMITS,
  isEmailAddress,
} from "#contracts/checkout/details"
import { checkoutDraftSchema } from "#contracts/cart/inputs"
import { channelIslandAt, normalisePostcode } from "#contracts/delivery/postcode"
import type { Contact } from "#contracts/orders/sale"
import { deliveryOptions, reaches } from "#features/delivery"
import { invalid, parseOrRefuse, Refusal } from "#platform/refusal"
import type { EventOf } from "../rules/events"
import type { Order } from "../rules/order"

function setContact(
  order: Order,
  part: EventOf<"corrected">["part"],
  changes: Partial<Contact>,
): void {
  const contact = { ...order.head.contact, ...changes }
  if (isDeepStrictEqual(contact, order.head.contact)) return
  order.head.contact = contact
  order.add({ kind: "corrected", part })
}

function checked(typed: AddressDetails): AddressDetails {
  const {
    email: _email,
    dateOfBirth: _born,
    note: _note,
    romanName: _roman,
    ...address
  } = parseOrRefuse(checkoutDraftSchema, typed)
  const fields = addressErrors(address)
  const [message] = Object.values(fields)
  if (message) throw new Refusal({ code: "invalid", message, fields })
  return { ...address, postcode: normalisePostcode(address.postcode) ?? address.postcode }
}

export function correctEmail(order: Order, typed: string): void {
  const email = typed.trim().toLowerCase()
  if (email.length > FIELD_LIMITS.email || !isEmailAddress(email))
    throw invalid("Please enter a valid email address")
  setContact(order, "email", { email })
}

export function correctAddress(order: Order, typed: AddressDetails): void {
  const address = checked(typed)
  const { delivery, breakdown } = order.sale
  const crosses =
    !channelIslandAt(address.postcode) !== !channelIslandAt(order.head.contact.postcode)
  if (crosses && delivery.kind !== "collection" && breakdown.untaxed !== "unregistered")
    throw invalid(
      "Moving an order between the UK and the Channel Islands changes its VAT, so it would not agree with its invoice. Cancel it, and ask for a new order.",
    )
  const { contact } = order.head
  const option = deliveryOptions().find(({ id }) => id === delivery.optionId)
  const isMoving = address.postcode !== contact.postcode && delivery.kind !== "collection"
  if (isMoving && option && reaches(option, address) === false)
    throw invalid(
      `${delivery.name} does not reach ${address.postcode}. Cancel the order, and take a new one.`,
    )
  const isRenamed = address.firstName !== contact.firstName || address.lastName !== contact.lastName
  setContact(order, "address", { ...address, ...(isRenamed && { romanName: "" }) })
}

export function correctRomanName(order: Order, romanName: string): void {
  setContact(order, "romanName", { romanName })
}

export function correctBilling(order: Order, typed: AddressDetails): void {
  const details = checked(typed)
  const name = `${details.firstName} ${details.lastName}`
  const billing = { name, company: details.company, address: assembleAddress(details) ?? "" }
  setContact(order, "billing", { billing })
}
