import type { MedusaContainer } from "@medusajs/framework/types"
import { MAX_FAVOURITES } from "#contracts/accounts/account"
import { productIndex } from "#features/catalogue"
import { invalid, notFound } from "#platform/refusal"
import { sql } from "#platform/sql"
import { readFavouriteIds } from "./read-accounts"

/** Says what is wanted rather than toggling, so that a repeated request changes nothing. */
export async function setFavourite(
  container: MedusaContainer,
  accountId: string,
  productId: string,
  wanted: boolean,
): Promise<void> {
  const pair = { accountId, productId }
  if (!wanted)
    return void (await sql(
      container,
      "delete from favourite where account_id = :accountId and product_id = :productId",
      pair,
    ))
  if (productIndex.product(productId)?.record.id !== productId) throw notFound("Product not found")
  // Those no longer sold cannot be seen or removed, so they do not count.
  const others = (await readFavouriteIds(container, accountId)).filter(
    (id) => id !== productId && productIndex.product(id),
  )
  if (others.length >= MAX_FAVOURITES)
    throw invalid(`You can keep ${MAX_FAVOURITES} favorites at most`)
  await sql(
    container,
    "insert into favourite (account_id, product_id) values (:accountId, :productId) on conflict do nothing",
    pair,
  )
}
