import type { MedusaContainer } from "@medusajs/framework/types"
import type { AddressDetails } from "#contracts/checkout/details"
import { guestCustomerId } from "#features/checkout"
import { correctAddress, correctBilling, correctEmail } from "./actions/correct"
import type { Order } from "./rules/order"

export interface Correction {
  email?: string
  address?: AddressDetails
  billing?: AddressDetails
}

export async function correctOrder(
  container: MedusaContainer,
  order: Order,
  { email, address, billing }: Correction,
): Promise<void> {
  const { head } = order
  const before = head.contact.email
  if (address) correctAddress(order, address)
  if (billing) correctBilling(order, billing)
  if (email) correctEmail(order, email)
  // A guest is known by their address, so the order must leave the mistaken one's history.
  if (!head.accountId && head.contact.email !== before)
    head.customerId = await guestCustomerId(container, head.contact)
}
