import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { SignedIn } from "#contracts/accounts/account"
import { readStoredCart } from "#medusa/tables/carts"
import { readErasableCustomer } from "#medusa/tables/erasure"
import { sql } from "#platform/sql"
import { withEmailLock } from "../accounts/create-account"
import type { PersonalDataPart } from "../accounts/personal-data-part"
import { readAddresses } from "../accounts/read-addresses"
import { readPointsEntries } from "../accounts/read-points"
import { withCartLock } from "../cart/cart-lock"
import { closeCheckouts } from "../checkout/settle-checkout"
import { personalPosts } from "../community/personal-posts"
import { personalChat } from "../live/chat"
import { personalProposals } from "../live/proposals"
import { personalSubscription } from "../newsletter/personal-subscription"
import { cookingData } from "../recipes/cook-choices"
import { personalReviews } from "../reviews/personal-reviews"
import { closePaymentPages, orderData } from "./order-data"
import { personalMail } from "./personal-mail"

const PARTS: PersonalDataPart[] = [
  {
    name: "profile",
    read: async (container, { accountId, email, name, verified }) => {
      const { phone, created_at: joinedAt } = await container
        .resolve(Modules.CUSTOMER)
        .retrieveCustomer(accountId)
      return { name, email, verified, phone, joinedAt }
    },
  },
  {
    name: "socialLogins",
    read: (container, { accountId }) =>
      sql(
        container,
        `select provider, user_metadata as profile from provider_identity where user_metadata is not null
         and auth_identity_id in (select id from auth_identity where app_metadata ->> 'customer_id' = :accountId)`,
        { accountId },
      ),
  },
  { name: "addresses", read: (container, { accountId }) => readAddresses(container, accountId) },
  orderData,
  // After the orders, and before the forum forgets whose replies it sent.
  personalMail,
  cookingData,
  personalReviews,
  personalChat,
  personalProposals,
  personalPosts,
  {
    name: "cart",
    read: (container, { cartId }) => readStoredCart(container, cartId),
    erase: async (container, { cartId }) =>
      cartId && container.resolve(Modules.CART).deleteCarts(cartId),
  },
  {
    name: "favorites",
    read: (container, { accountId }) =>
      sql(
        container,
        `select title as product, f.created_at as "savedAt" from favourite f join product on product.id = f.product_id where account_id = :accountId`,
        { accountId },
      ),
  },
  {
    name: "points",
    read: (container, { accountId }) => readPointsEntries(container, accountId, null),
  },
  personalSubscription,
]

export async function readPersonalData(
  container: MedusaContainer,
  shopper: SignedIn,
): Promise<Record<string, unknown>> {
  const parts = await Promise.all(
    PARTS.map(async ({ name, read }) => [name, await read(container, shopper)] as const),
  )
  return Object.fromEntries(parts)
}

// Orders still point at the customer, who stays as an empty shell. A staff login is never touched.
const CLOSE = `
  with identities as (
    delete from auth_identity where app_metadata ->> 'customer_id' = :accountId and app_metadata ->> 'user_id' is null
  ), account as (delete from shopper_account where id = :accountId),
  addresses as (delete from customer_address where customer_id = any(:customerIds)),
  memberships as (delete from customer_group_customer where customer_id = any(:customerIds))
  update customer set email = null, first_name = null, last_name = null, company_name = null, phone = null,
    metadata = null, deleted_at = coalesce(deleted_at, now())
  where id = any(:customerIds)`

/**
 * For "Delete my account" and the dashboard alike. The customer and their logins go last, in one
 * statement, so an erasure that is cut short can be asked for again.
 */
export async function eraseCustomer(container: MedusaContainer, id: string): Promise<void> {
  const customer = await readErasableCustomer(container, id)
  if (!customer) return
  await withEmailLock(container, customer.email ?? id, async () => {
    await closePaymentPages(container, customer)
    // Held to the end, so that a shopper who is still signed in cannot begin another payment.
    await withCartLock(container, customer.cartId, async () => {
      await closeCheckouts(container, customer.cartId)
      for (const { erase } of PARTS) await erase?.(container, customer)
      await sql(container, CLOSE, { ...customer })
    })
  })
}
