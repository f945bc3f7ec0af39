import type { MedusaContainer } from "@medusajs/framework/types"
import PQueue from "p-queue"
import type { DayRange } from "#contracts/common/dates"
import { takePoints } from "#features/accounts"
import { changeStock, claimLines, readPartsOf } from "#features/stock"
import { findShortLine, readStockParts } from "#medusa/tables/order-stock"
import { sql } from "#platform/sql"
import { copyReservations } from "../follow/copy-reservations"
import { openOrders } from "../ledger"
import { newOrder, type Origin, readPlacedOrder } from "../new-order"
import type { Order } from "../rules/order"
import { makeMedusaOrder, type Making } from "./medusa-order"
import { Unavailable } from "./unavailable"

export interface NewSale extends Making, Origin {
  /** When its goods must still be in date. */
  arrival: DayRange | null
  addTerms: (order: Order) => void
}

// Each holds a connection and keeps the processor busy, so more at once would only slow the pages.
const storing = new PQueue({ concurrency: 4 })

export async function findOrderOfSale(
  container: MedusaContainer,
  saleId: string,
): Promise<string | undefined> {
  const [order] = await sql<{ id: string }>(
    container,
    "select order_id as id from order_record where sale_id = :saleId",
    { saleId },
  )
  return order?.id
}

/** Every order is made here, with its ledger, codes, points and stock, in one transaction. Gives its id. */
export async function storeOrder(container: MedusaContainer, sale: NewSale): Promise<string> {
  const { snapshot, source, saleId, cartId, accountId } = sale
  const { lines } = snapshot
  const wanted = lines.map(({ packId, quantity }) => ({ id: packId, packId, units: quantity }))
  const parts = await readPartsOf(container, lines)
  const itemIds = parts.map(({ itemId }) => itemId)
  return storing.add(() =>
    changeStock(container, itemIds, async (books, tx) => {
      // Only now, since a count or a till's file waits for the stock's lock and for no order's turn.
      const shortId = await findShortLine(tx.container, wanted)
      const short = lines.find(({ packId }) => packId === shortId)
      if (short) throw new Unavailable({ of: "stock", line: short })
      const unfit = claimLines(books, parts, sale, lines)
      if (unfit) throw new Unavailable({ of: "date", line: unfit })
      if (!(await takePoints(tx, sale, snapshot.points.spent)))
        throw new Unavailable({ of: "points" })
      const id = await makeMedusaOrder(tx, sale)
      const placed = await readPlacedOrder(tx.container, id)
      const order = newOrder(placed, snapshot, { source, saleId, cartId, accountId })
      sale.addTerms(order)
      await openOrders(tx.container, [order])
      await copyReservations({
        tx,
        order,
        parts: await readStockParts(tx.container, order.sale.lines),
      })
      return id
    }),
  )
}
