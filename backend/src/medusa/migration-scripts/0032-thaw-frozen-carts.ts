import type { ExecArgs } from "@medusajs/framework/types"
import { releasePoints } from "#features/accounts"
import { readCheckout } from "#features/checkout"
import { openOrders, orderOfCheckout, readPlacedOrder } from "#features/orders"
import { sql } from "#platform/sql"
import {
  clearHalfMadeOrder,
  forgetFrozenShoppers,
  type FrozenCart,
  readUnfinishedCarts,
  thawCart,
} from "../tables/frozen-carts"
import { inTransaction, type Transaction } from "../transaction"

async function openLedger({ container }: Transaction, id: string, orderId: string): Promise<void> {
  const placed = await readPlacedOrder(container, orderId)
  await openOrders(container, [orderOfCheckout(placed, await readCheckout(container, id))])
}

async function startAfresh(tx: Transaction, frozen: FrozenCart): Promise<void> {
  const id = frozen.checkoutId
  await clearHalfMadeOrder(tx, frozen)
  await releasePoints(tx.container, id)
  const goods = JSON.stringify(await thawCart(tx, frozen.cartId))
  await sql(tx.container, "update checkout set goods = :goods where id = :id", { id, goods })
}

/** A shop may have stopped with shoppers on the payment page, or with an order half made. Each carries on. */
export default async function thawFrozenCarts({ container }: ExecArgs): Promise<void> {
  await inTransaction(container, async (tx) => {
    for (const frozen of await readUnfinishedCarts(tx.container)) {
      if (frozen.whole && frozen.orderId) await openLedger(tx, frozen.checkoutId, frozen.orderId)
      else await startAfresh(tx, frozen)
    }
    await forgetFrozenShoppers(tx.container)
  })
}
