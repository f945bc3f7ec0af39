import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"
import { type CheckoutRecord, UNFINISHED } from "./module"

// By SQL, because the module would copy and compare a whole snapshot for each change of status.

export type Progress = Pick<CheckoutRecord, "status"> &
  Partial<Pick<CheckoutRecord, "order_id" | "refusal">>

type Unsettled = "status" | "order_id" | "refusal" | "created_at" | "updated_at" | "deleted_at"

export async function addCheckout(
  container: MedusaContainer,
  checkout: Omit<CheckoutRecord, Unsettled>,
): Promise<void> {
  const columns = Object.keys(checkout).join()
  await sql(
    container,
    `insert into checkout (status, ${columns})
     select 'open', ${columns} from jsonb_populate_record(null::checkout, :row)`,
    { row: JSON.stringify(checkout) },
  )
}

export async function readCheckout(
  container: MedusaContainer,
  id: string,
): Promise<CheckoutRecord> {
  const text = "select * from checkout where id = :id"
  const [checkout] = await sql<CheckoutRecord>(container, text, { id })
  if (!checkout) throw new Error(`There is no checkout ${id}`)
  return checkout
}

export async function readStatus(
  container: MedusaContainer,
  id: string,
): Promise<CheckoutRecord["status"] | undefined> {
  const text = "select status from checkout where id = :id"
  return (await sql<Progress>(container, text, { id }))[0]?.status
}

export async function findCheckoutOfPage(
  container: MedusaContainer,
  pageId: string,
): Promise<Pick<CheckoutRecord, "id" | "cart_id"> | undefined> {
  const [checkout] = await sql<CheckoutRecord>(
    container,
    "select id, cart_id from checkout where page_id = :pageId",
    { pageId: pageId.replaceAll("\0", "") },
  )
  return checkout
}

export function readUnfinished(
  container: MedusaContainer,
  cartId: string,
): Promise<
  Pick<CheckoutRecord, "id" | "terms_id" | "order_id" | "page_url" | "page_expires_at">[]
> {
  return sql(
    container,
    `select id, terms_id, order_id, page_url, page_expires_at from checkout
     where cart_id = :cartId and status = any(:unfinished) order by id`,
    { cartId, unfinished: UNFINISHED },
  )
}

/** The goods are kept only while an order may yet be made from them. */
export async function moveOn(
  container: MedusaContainer,
  checkout: CheckoutRecord,
  progress: Progress,
): Promise<CheckoutRecord> {
  const moved = { ...checkout, ...progress }
  const { id, status, order_id: orderId, refusal } = moved
  await sql(
    container,
    `update checkout set status = :status, order_id = :orderId, refusal = :refusal, updated_at = now(),
       goods = case when :status = 'placing' then goods end
     where id = :id`,
    { id, status, orderId, refusal },
  )
  return moved
}
