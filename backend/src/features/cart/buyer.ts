import type { MedusaContainer } from "@medusajs/framework/types"
import type { SavedAddress } from "#contracts/accounts/account"
import type { StoredCart } from "#contracts/cart/stored-cart"
import { type CheckoutDetails, eachDetail } from "#contracts/checkout/details"
import { normalisePostcode } from "#contracts/delivery/postcode"
import { readAccount, readAddresses, readPointsBalance } from "#features/accounts"
import { type PromotedCustomer, readCustomer } from "#medusa/tables/customers"

/** Who a cart is being priced for. */
export interface Buyer {
  details: CheckoutDetails
  addresses: SavedAddress[]
  /** Null for a guest. */
  pointsBalance: number | null
  /** As promotions know them. A guest is never a registered customer, whatever address they type. */
  customer: PromotedCustomer | null
}

export async function readBuyer(
  container: MedusaContainer,
  { accountId, choices }: StoredCart,
): Promise<Buyer> {
  const typed = eachDetail((field) => choices.details[field] ?? "")
  const customer = await readCustomer(container, accountId, typed.email)
  if (!accountId) return { details: typed, addresses: [], pointsBalance: null, customer }

  const [account, addresses, pointsBalance] = await Promise.all([
    readAccount(container, accountId),
    readAddresses(container, accountId),
    readPointsBalance(container, accountId),
  ])
  const [, firstName = account?.name, lastName] = /^(.+) (\S+)$/.exec(account?.name ?? "") ?? []
  // The cart asks for the postcode alone, which picks out a saved address.
  const untouched = Object.keys(choices.details).every((field) =>
    ["postcode", "dateOfBirth"].includes(field),
  )
  const saved = addresses.find(
    ({ postcode }) =>
      !typed.postcode || normalisePostcode(postcode) === normalisePostcode(typed.postcode),
  )
  const known: Partial<CheckoutDetails> = {
    ...(untouched && (saved ?? { firstName, lastName })),
    ...(untouched && { company: saved?.company || (customer?.company ?? "") }),
    email: account?.email,
  }
  return {
    details: eachDetail((field) => known[field] ?? typed[field]),
    addresses,
    pointsBalance,
    customer,
  }
}
