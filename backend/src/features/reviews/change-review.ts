import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import type { SignedIn } from "#contracts/accounts/account"
import { REMOVAL_GROUNDS, type RemovalGround } from "#contracts/reviews/policy"
import type { Review } from "#contracts/reviews/review"
import { catchUp } from "#platform/mirrors"
import { invalid, notFound, Refusal } from "#platform/refusal"
import { sql } from "#platform/sql"
import { findPurchase, readOwnReview } from "./read-reviews"
import { authorName } from "./rules/author-name"

// One statement, so that neither a second press nor a removal can come between a check and a write.
const SAVE = `
  insert into product_review as r (id, product_id, account_id, order_id, author, stars, text)
  values (:id, :productId, :accountId, :orderId, :author, :stars, :text)
  on conflict (account_id, product_id) do update
    set order_id = excluded.order_id, author = excluded.author, stars = excluded.stars,
      text = excluded.text, updated_at = now(),
      edited = r.edited or (r.stars, r.text) <> (excluded.stars, excluded.text)
    where r.removal_reason is null
  returning id`

function alreadyRemoved(): Refusal {
  const message = "We have removed your review of this product, so it can no longer be changed."
  return new Refusal({ code: "changed", message })
}

export async function saveReview(
  container: MedusaContainer,
  shopper: SignedIn,
  productId: string,
  { stars, text }: Pick<Review, "stars" | "text">,
): Promise<void> {
  const orderId = await findPurchase(container, shopper, productId)
  if (!orderId) throw invalid("Only customers who have bought this product can review it.")
  const [saved] = await sql(container, SAVE, {
    id: generateEntityId(undefined, "rev"),
    accountId: shopper.accountId,
    author: authorName(shopper.name),
    productId,
    orderId,
    stars,
    text,
  })
  if (!saved) throw alreadyRemoved()
  // So that the very next page shows the new stars and count.
  await catchUp()
}

export async function deleteOwnReview(
  container: MedusaContainer,
  shopper: SignedIn,
  productId: string,
): Promise<void> {
  await sql(
    container,
    `delete from product_review
     where account_id = :accountId and product_id = :productId and removal_reason is null`,
    { accountId: shopper.accountId, productId },
  )
  if ((await readOwnReview(container, shopper, productId))?.status === "removed")
    throw alreadyRemoved()
  await catchUp()
}

async function setRemovalReason(
  container: MedusaContainer,
  id: string,
  reason: string | null,
): Promise<void> {
  const [found] = await sql(
    container,
    "update product_review set removal_reason = :reason, updated_at = now() where id = :id returning id",
    { id, reason },
  )
  if (!found) throw notFound("Review not found. Its author may have deleted it.")
  await catchUp()
}

export function removeReview(
  container: MedusaContainer,
  id: string,
  ground: RemovalGround,
  reason: string,
): Promise<void> {
  return setRemovalReason(container, id, `${REMOVAL_GROUNDS[ground]}.\n${reason}`)
}

export function restoreReview(container: MedusaContainer, id: string): Promise<void> {
  return setRemovalReason(container, id, null)
}
