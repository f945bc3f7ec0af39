import type { MedusaContainer } from "@medusajs/framework/types"
import type { SavedAddress } from "#contracts/accounts/account"
import type { CheckoutDetails } from "#contracts/checkout/details"
import { eachDetail } from "#contracts/checkout/details"
import { sql } from "#platform/sql"
import { readAccount } from "../accounts/read-accounts"
import { readAddresses } from "../accounts/read-addresses"
import { readPointsBalance } from "../accounts/read-points"
import type { StoredCart } from "./rules/stored-cart"

/** Who a cart is being priced for. */
export interface Buyer {
  details: CheckoutDetails
  addresses: SavedAddress[]
  /** Null for a guest. */
  pointsBalance: number | null
  /** As promotions know them. A guest is never a registered customer, whatever address they type. */
  customer: { id: string; groups: { id: string }[] } | null
}

async function readCustomer(
  container: MedusaContainer,
  accountId: string | null,
  email: string,
): Promise<Buyer["customer"]> {
  if (!accountId && !email) return null
  const [customer] = await sql<NonNullable<Buyer["customer"]>>(
    container,
    `select id, coalesce((
       select json_agg(json_build_object('id', customer_group_id)) from customer_group_customer
       where customer_id = customer.id and has_account and deleted_at is null
     ), '[]') as groups
     from customer where deleted_at is null and ${accountId ? "id = :accountId" : "email = :email and not has_account"}`,
    { accountId, email: email.toLowerCase() },
  )
  return customer ?? null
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
  const untouched = Object.keys(choices.details).length === 0
  const known: Partial<CheckoutDetails> = {
    ...(untouched && (addresses[0] ?? { firstName, lastName })),
    email: account?.email,
  }
  return {
    details: eachDetail((field) => known[field] ?? typed[field]),
    addresses,
    pointsBalance,
    customer,
  }
}
