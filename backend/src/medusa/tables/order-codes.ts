import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { sql } from "#platform/sql"
import type { Transaction } from "../transaction"

interface SpentCodes {
  codes: { code: string; amount: number }[]
  customer_id: string | null
  customer_email: string | null
}

const NO_CODES: SpentCodes = { codes: [], customer_id: null, customer_email: null }

/** The uses that an order counted, and whom for. Its checkout still names them after a correction. */
async function readSpentCodes(container: MedusaContainer, orderId: string): Promise<SpentCodes> {
  const [spent] = await sql<SpentCodes>(
    container,
    `select coalesce(c.customer_id, o.customer_id) as customer_id, coalesce(nullif(c.email, ''), o.email) as customer_email,
       array(
         select json_build_object('code', code, 'amount', amount) from (
           select a.code, a.amount from order_item item
           join order_line_item_adjustment a on a.item_id = item.item_id and a.version = 1 and a.deleted_at is null
           where item.order_id = o.id and item.version = 1 and item.deleted_at is null
           union all
           select a.code, a.amount from order_shipping link
           join order_shipping_method_adjustment a on a.shipping_method_id = link.shipping_method_id
             and a.version = 1 and a.deleted_at is null
           where link.order_id = o.id and link.version = 1 and link.deleted_at is null
         ) given where code is not null) as codes
     from "order" o left join checkout c on c.order_id = o.id where o.id = :orderId`,
    { orderId },
  )
  return spent ?? NO_CODES
}

// Medusa locks these, in this order, to count a use, but not to give one back.
const LOCK_COUNTS = [
  'select from promotion where code = any(:codes) and "limit" is not null order by id for update',
  `select from promotion_campaign_budget
   where campaign_id in (select campaign_id from promotion where code = any(:codes)) order by id for update`,
]

type Way = "registerUsage" | "revertUsage"

/** Counts an order's codes as used, or gives those uses back. */
export async function countCodes(tx: Transaction, orderId: string, way: Way): Promise<void> {
  const { codes, ...customer } = await readSpentCodes(tx.container, orderId)
  if (codes.length === 0) return
  if (way === "revertUsage")
    for (const lock of LOCK_COUNTS)
      await sql(tx.container, lock, { codes: codes.map(({ code }) => code) })
  // The service takes a context, which its type leaves out.
  await tx.call(Modules.PROMOTION, (promotions, context) =>
    (promotions[way] as (...args: unknown[]) => Promise<void>)(codes, customer, context),
  )
}

export async function linkPromotions(
  container: MedusaContainer,
  orderId: string,
  promotionIds: string[],
): Promise<void> {
  await sql(
    container,
    `with earlier as (delete from order_promotion where order_id = :orderId and promotion_id <> all(:promotionIds))
     insert into order_promotion (id, order_id, promotion_id)
     select 'orderpromo_' || md5(:orderId || id), :orderId, id from unnest(cast(:promotionIds as text[])) id
     on conflict (order_id, promotion_id) do update set deleted_at = null`,
    { orderId, promotionIds },
  )
}
