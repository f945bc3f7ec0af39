import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import { reviewClaims } from "#features/stock"
import { beforeSuccess } from "#platform/before-success"
import { keepGoing } from "#platform/keep-going"
import { sql } from "#platform/sql"
import { readOrder } from "../ledger"
import { withOrderLock } from "../order-lock"
import { followOrder } from "./follow-order"

/** More than this are left to the sweep, so that no press waits long. */
const WHILE_STAFF_WAIT = 25

const UNHEARD = `
  select order_id as id, sale_id as "saleId" from order_record where sale_id in (
    select sale_id from stock_claim where unheard union select sale_id from recall_line where unheard)
  order by display_id limit :limit`

// The sweep's appointment takes the place of the marks, so a crash before the order is followed loses nothing.
const HEAR = `
  with claims as (update stock_claim set unheard = false where sale_id = :saleId and unheard),
    recalls as (update recall_line set unheard = false where sale_id = :saleId and unheard)
  update order_record set follow_at = now() where sale_id = :saleId`

/** Flags the orders whose stock has let them down, and clears those that it serves again. */
async function hearStockNews(container: MedusaContainer, limit: number | null): Promise<void> {
  const unheard = await sql<{ id: string; saleId: string }>(container, UNHEARD, { limit })
  for (const { id, saleId } of unheard) {
    const hearing = withOrderLock(container, id, async (container) => {
      await sql(container, HEAR, { saleId })
      await followOrder(container, await readOrder(container, id))
    })
    await keepGoing(container, `flag order ${id}`, hearing)
  }
}

export async function followStock(container: MedusaContainer): Promise<void> {
  await reviewClaims(container)
  await hearStockNews(container, null)
}

/** So that Needs attention is right by the time that a change of stock has been answered. */
export function flagOrdersBeforeReply(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  if (req.method !== "GET")
    beforeSuccess(res, () =>
      keepGoing(req.scope, "flag orders", hearStockNews(req.scope, WHILE_STAFF_WAIT)),
    )
  next()
}
