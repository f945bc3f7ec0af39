import type { MedusaContainer } from "@medusajs/framework/types"
import {
  createCustomerAddressesWorkflow,
  deleteCustomerAddressesWorkflow,
  updateCustomerAddressesWorkflow,
} from "@medusajs/medusa/core-flows"
import { MAX_ADDRESSES, type SavedAddress } from "#contracts/accounts/account"
import { type AddressDetails, addressErrors, assembleAddress } from "#contracts/checkout/details"
import { toMedusaAddress } from "#medusa/rules/address"
import { withLock } from "#platform/locks"
import { invalid, notFound, Refusal } from "#platform/refusal"
import { readAddresses } from "./read-addresses"

function inAddressBook(
  container: MedusaContainer,
  accountId: string,
  id: string | null,
  work: (book: SavedAddress[]) => Promise<unknown>,
): Promise<unknown> {
  return withLock(container, `addresses:${accountId}`, async () => {
    const book = await readAddresses(container, accountId)
    if (id && !book.some((saved) => saved.id === id)) throw notFound("Address not found")
    return work(book)
  })
}

function labelOf(details: AddressDetails): string {
  return `${details.firstName} ${details.lastName} ${assembleAddress(details)}`.toLowerCase()
}

/** With no id it adds the address, unless the book has it already. */
export function saveAddress(
  container: MedusaContainer,
  accountId: string,
  id: string | null,
  details: AddressDetails,
): Promise<unknown> {
  return inAddressBook(container, accountId, id, async (book) => {
    const fields = addressErrors(details)
    const [message] = Object.values(fields)
    if (message) throw new Refusal({ code: "invalid", message, fields })
    const address = toMedusaAddress(details)
    const sameId = id ?? book.find((saved) => labelOf(saved) === labelOf(details))?.id
    if (sameId)
      return updateCustomerAddressesWorkflow(container).run({
        input: { selector: { id: sameId, customer_id: accountId }, update: address },
      })
    if (book.length >= MAX_ADDRESSES)
      throw invalid(`An address book holds ${MAX_ADDRESSES} addresses at most`)
    return createCustomerAddressesWorkflow(container).run({
      input: { addresses: [{ ...address, customer_id: accountId }] },
    })
  })
}

export function makeDefaultAddress(
  container: MedusaContainer,
  accountId: string,
  id: string,
): Promise<unknown> {
  const input = { selector: { id, customer_id: accountId }, update: { is_default_shipping: true } }
  return inAddressBook(container, accountId, id, () =>
    updateCustomerAddressesWorkflow(container).run({ input }),
  )
}

export function removeAddress(
  container: MedusaContainer,
  accountId: string,
  id: string,
): Promise<unknown> {
  return inAddressBook(container, accountId, id, () =>
    deleteCustomerAddressesWorkflow(container).run({ input: { ids: [id] } }),
  )
}
