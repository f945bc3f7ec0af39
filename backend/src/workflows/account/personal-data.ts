import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { SignedIn } from "../../contracts/account"
import { sql } from "../../lib/sql"
import { SHOPPER_MODULE } from "../../modules/shopper"
import { readAddresses } from "../../queries/addresses"
import { ownOrderBindings } from "../../queries/own-orders"
import { readPointsEntries } from "../../queries/points"
import { readStoredCart } from "../../queries/stored-cart"
import { personalPosts } from "../community/personal-posts"
import { personalChat } from "../live/chat"
import { personalProposals } from "../live/proposals"
import { personalReviews } from "../reviews/personal-reviews"
import { cookingData } from "../cook-choices"
import { orderData } from "./order-data"
import { deleteIdentities } from "./passwords"
import type { PersonalDataPart } from "./personal-data-part"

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
  cookingData,
  personalReviews,
  personalChat,
  personalProposals,
  personalPosts,
  {
    name: "cart",
    read: (container, { cartId }) => readStoredCart(container, cartId),
    erase: (container, { cartId }) => container.resolve(Modules.CART).deleteCarts(cartId),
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
  {
    name: "newsletter",
    read: (container, shopper) =>
      sql(
        container,
        `select email, consent, created_at as "subscribedAt" from newsletter_subscriber where email = :provenEmail`,
        ownOrderBindings(shopper),
      ),
    erase: (container, shopper) =>
      sql(
        container,
        "delete from newsletter_subscriber where email = :provenEmail",
        ownOrderBindings(shopper),
      ),
  },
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

/** The account itself goes last, so a deletion that is cut short can be asked for again. */
export async function deleteAccount(container: MedusaContainer, shopper: SignedIn): Promise<void> {
  const { accountId } = shopper
  for (const { erase } of PARTS) await erase?.(container, shopper)
  await deleteIdentities(container, accountId)
  // Its orders still point at the customer, who stays as an empty shell.
  await sql(
    container,
    `with addresses as (delete from customer_address where customer_id = :accountId)
     update customer set email = null, first_name = null, last_name = null, phone = null, deleted_at = now() where id = :accountId`,
    { accountId },
  )
  await container.resolve(SHOPPER_MODULE).deleteShopperAccounts(accountId)
}
