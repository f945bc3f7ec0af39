import type { MedusaContainer } from "@medusajs/framework/types"
import type { Sale } from "#contracts/orders/sale"
import { takePoints } from "#features/accounts"
import { toSnapshot } from "#features/checkout"
import { arrivalOf, withPlace } from "#features/delivery"
import { changeStock, claimLines, readPartsOf } from "#features/stock"
import { findShortLine, readStockParts } from "#medusa/tables/order-stock"
import { invalid, type Refusal, wrongField } from "#platform/refusal"
import { copyReservations } from "../follow/copy-reservations"
import { openOrders } from "../ledger"
import { newOrder, readPlacedOrder } from "../new-order"
import type { Order } from "../rules/order"
import { makeMedusaOrder, type Making } from "./medusa-order"

interface Origin {
  source: Sale["source"]
  saleId: string
  accountId: string | null
}

function notEnough(name: string | undefined): Refusal {
  return wrongField("lines", `There is not enough ${name} in stock for all of these lines.`)
}

/** The order, its ledger, its codes, its points and its stock are all stored in one transaction. Gives its id. */
export async function storeOrder(
  container: MedusaContainer,
  making: Making,
  { source, saleId, accountId }: Origin,
  addTerms: (order: Order) => void,
): Promise<string> {
  const { quote, delivery, details } = making
  const { view } = quote
  const wanted = view.lines.map(({ packId, quantity, name }) => ({
    id: packId,
    packId,
    name,
    units: quantity,
  }))
  const short = await findShortLine(container, wanted)
  if (short) throw notEnough(wanted.find(({ id }) => id === short)?.name)

  const snapshot = toSnapshot(quote, delivery, details, accountId)
  const parts = await readPartsOf(container, view.lines)
  const itemIds = parts.map(({ itemId }) => itemId)
  const store = (): Promise<string> =>
    changeStock(container, itemIds, async (books, tx) => {
      const unfit = claimLines(
        books,
        parts,
        { saleId, arrival: arrivalOf(snapshot, new Date()) },
        view.lines,
      )
      if (unfit) throw notEnough(unfit.name)
      if (!(await takePoints(tx.container, { saleId, accountId }, view.points.spent)))
        throw invalid("The customer's reward points have just changed.")
      const id = await makeMedusaOrder(tx, making)
      const placed = await readPlacedOrder(tx.container, id)
      const order = newOrder(placed, snapshot, { source, saleId, cartId: null, accountId })
      addTerms(order)
      await openOrders(tx.container, [order])
      await copyReservations({
        tx,
        order,
        parts: await readStockParts(tx.container, order.sale.lines),
      })
      return id
    })
  return withPlace(container, { saleId, optionId: delivery.option.id, slot: delivery.slot }, store)
}
