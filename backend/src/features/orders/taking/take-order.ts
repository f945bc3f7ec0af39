import type { MedusaContainer } from "@medusajs/framework/types"
import type { NewOrder } from "#contracts/orders/inputs"
import { readAccount } from "#features/accounts"
import {
  checkOrderable,
  checkPayableByCard,
  guestCustomerId,
  inPlacingTurn,
} from "#features/checkout"
import { environment } from "#platform/environment"
import { withLock } from "#platform/locks"
import { invalid, wrongField } from "#platform/refusal"
import { askPayment, markPaid, putOnAccount } from "../actions/payments"
import { followOrderById } from "../follow/follow-order"
import { withOrderLock } from "../order-lock"
import type { Order } from "../rules/order"
import { customerOf, quoteDraft, readFirstOfDraft } from "./quote-draft"
import { findOrderOfSale } from "./store-order"
import { storeQuote } from "./store-quote"

function addTerms(order: Order, { payment, daysToPay }: NewOrder, authorId: string): void {
  if (order.sale.breakdown.totalPence === 0) return
  if (payment === "link") askPayment(order)
  else if (payment === "account") putOnAccount(order, daysToPay)
  else markPaid(order, payment)
  for (const entry of order.entries) entry.authorId = authorId
}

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

  const accountId =
    (input.customerId && (await readAccount(container, input.customerId))?.accountId) || null
  const customerId =
    input.customerId ?? (details.email ? await guestCustomerId(container, details) : null)
  return storeQuote(
    container,
    quote,
    { delivery, details },
    {
      ...{ source: "staff", saleId, accountId, customerId, draftId: input.draftId },
      addTerms: (order) => addTerms(order, input, authorId),
    },
  )
}

const saleIdOf = (key: string): string => `staff_${key}`

/** The order that a form's key, or the id of one of Medusa's drafts, has become. */
export function findTakenOrder(
  container: MedusaContainer,
  key: string,
): Promise<string | undefined> {
  return findOrderOfSale(container, saleIdOf(key))
}

/** An order by telephone or for the trade. Sent twice with one key, it is taken once. */
export async function takeOrder(
  container: MedusaContainer,
  input: NewOrder,
  authorId: string,
): Promise<Order> {
  const key = input.draftId ?? input.key
  const first = await readFirstOfDraft(container, input)
  const order = first ? { ...input, customerId: customerOf(first) } : input
  // An addition is priced under its first order's lock, so picking cannot begin before it is stored.
  const take = (): Promise<string> =>
    inPlacingTurn(container, order.lines, () =>
      withOrderLock(container, first?.id ?? null, () =>
        place(container, order, saleIdOf(key), authorId),
      ),
    )
  const id = await withLock(
    container,
    `sale:${key}`,
    async () => (await findTakenOrder(container, key)) ?? take(),
  )
  return followOrderById(container, id)
}
