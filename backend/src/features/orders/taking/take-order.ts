import type { MedusaContainer } from "@medusajs/framework/types"
import type { NewOrder } from "#contracts/orders/inputs"
import { readAccount, takePoints } from "#features/accounts"
import {
  checkOrderable,
  checkPayableByCard,
  guestCustomerId,
  inPlacingTurn,
  toSnapshot,
} from "#features/checkout"
import { arrivalOf, withPlace } from "#features/delivery"
import { changeStock, claimLines, readPartsOf } from "#features/stock"
import { findShortLine, readStockParts } from "#medusa/tables/order-stock"
import { environment } from "#platform/environment"
import { invalid, type Refusal, wrongField } from "#platform/refusal"
import { sql } from "#platform/sql"
import { askPayment, markPaid, putOnAccount } from "../actions/payments"
import { copyReservations } from "../follow/copy-reservations"
import { followOrderById } from "../follow/follow-order"
import { openOrders } from "../ledger"
import { newOrder, readPlacedOrder } from "../new-order"
import type { Order } from "../rules/order"
import { makeMedusaOrder } from "./medusa-order"
import { quoteDraft } from "./quote-draft"

function addTerms(order: Order, { payment, daysToPay }: NewOrder, authorId: string): void {
  if (order.sale.breakdown.totalPence === 0) return
  if (payment === "link") askPayment(order)
  else if (payment === "account") putOnAccount(order, daysToPay)
  else markPaid(order, payment)
  for (const entry of order.entries) entry.authorId = authorId
}

function notEnough(name: string | undefined): Refusal {
  return wrongField("lines", `There is not enough ${name} in stock for all of these lines.`)
}

/** The order, its ledger, its codes, its points and its stock are all stored in one transaction. */
async function place(
  container: MedusaContainer,
  input: NewOrder,
  saleId: string,
  authorId: string,
): Promise<string> {
  if (environment().PAYMENT_MODE === "off")
    throw invalid(
      "Until the shop has its Stripe key it issues no real invoices, so it cannot take an order.",
    )
  const quote = await quoteDraft(container, input)
  const { view } = quote
  if (view.notices[0]) throw wrongField("lines", view.notices[0].message)
  if (view.lines.length === 0) throw wrongField("lines", "Add something to the order")
  const { delivery, details } = checkOrderable(quote, input.quoteId, input.payment === "link")
  if (input.payment === "link") checkPayableByCard(view.breakdown.totalPence)
  const wanted = view.lines.map(({ packId, quantity, name }) => ({
    id: packId,
    packId,
    name,
    units: quantity,
  }))
  const short = await findShortLine(container, wanted)
  if (short) throw notEnough(wanted.find(({ id }) => id === short)?.name)

  const accountId =
    (input.customerId && (await readAccount(container, input.customerId))?.accountId) || null
  const customerId =
    input.customerId ?? (details.email ? await guestCustomerId(container, details) : null)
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
      const making = { quote, delivery, details, customerId, draftId: input.draftId }
      const id = await makeMedusaOrder(tx, making)
      const placed = await readPlacedOrder(tx.container, id)
      const order = newOrder(placed, snapshot, { source: "staff", saleId, cartId: null, accountId })
      addTerms(order, input, authorId)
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

const saleIdOf = (key: string): string => `staff_${key}`

/** The order that a form's key, or the id of one of Medusa's drafts, has become. */
export async function findTakenOrder(
  container: MedusaContainer,
  key: string,
): Promise<string | undefined> {
  const [taken] = await sql<{ id: string }>(
    container,
    "select order_id as id from order_record where sale_id = :saleId",
    { saleId: saleIdOf(key) },
  )
  return taken?.id
}

/** An order by telephone or for the trade. Sent twice with one key, it is taken once. */
export async function takeOrder(
  container: MedusaContainer,
  input: NewOrder,
  authorId: string,
): Promise<Order> {
  const key = input.draftId ?? input.key
  const id = await inPlacingTurn(
    container,
    async () =>
      (await findTakenOrder(container, key)) ?? place(container, input, saleIdOf(key), authorId),
  )
  return followOrderById(container, id)
}
