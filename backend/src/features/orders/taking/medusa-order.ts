import type { CreateOrderDTO } from "@medusajs/framework/types"
import { MathBN, MedusaError, Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import type { CheckoutDetails } from "#contracts/checkout/details"
import { toPence } from "#contracts/common/pence"
import type { DeliveryQuote, Quote } from "#features/cart"
import { toOrderCart, toShippingMethod } from "#features/checkout"
import { currentShop } from "#features/settings"
import { countCodes, linkPromotions } from "#medusa/tables/order-codes"
import type { Transaction } from "#medusa/transaction"
import { invalid } from "#platform/refusal"

export interface Making {
  quote: Quote
  delivery: DeliveryQuote
  details: CheckoutDetails
  customerId: string | null
  draftId: string | undefined
}

/** Clears a draft away, and gives the id and number that the order takes from it. */
async function removeDraft(
  tx: Transaction,
  id: string,
): Promise<{ id: string; display_id: number }> {
  const [draft] = await tx.call(Modules.ORDER, (orders, context) =>
    orders.listOrders({ id }, { relations: ["items"] }, context),
  )
  if (!draft?.is_draft_order)
    throw invalid("That draft has been deleted, or has become an order already.")
  const lineIds = (draft.items ?? []).map((item) => item.id)
  if (lineIds.length > 0)
    await tx.call(Modules.INVENTORY, (inventory, context) =>
      inventory.deleteReservationItemsByLineItem(lineIds, context),
    )
  await tx.call(Modules.ORDER, (orders, context) => orders.deleteOrders(id, context))
  return { id, display_id: draft.display_id }
}

async function spendCodes(
  tx: Transaction,
  orderId: string,
  { quote, delivery }: Making,
): Promise<void> {
  const discounts = [...quote.lines.flatMap((line) => line.discounts), ...delivery.discounts]
  await linkPromotions(tx.container, orderId, [
    ...new Set(discounts.flatMap(({ promotionId }) => promotionId ?? [])),
  ])
  await countCodes(tx, orderId, "registerUsage").catch((error: unknown) => {
    const isSpent = MedusaError.isMedusaError(error) && error.type === MedusaError.Types.NOT_ALLOWED
    throw isSpent ? invalid("A promo code on this order has been used up.") : error
  })
}

/** Makes the order that completing a cart would, but with no payment. Gives its id. */
export async function makeMedusaOrder(tx: Transaction, making: Making): Promise<string> {
  const { quote, delivery, details, customerId, draftId } = making
  const { cart_id: _none, ...method } = toShippingMethod("", quote, delivery)
  const made = {
    ...toOrderCart(currentShop().ids, quote, details),
    ...(draftId && (await removeDraft(tx, draftId))),
    email: details.email || undefined,
    customer_id: customerId ?? undefined,
    shipping_methods: [method],
  }
  // A cart and an order have the same fields under different types.
  const { id } = await tx.call(Modules.ORDER, (orders, context) =>
    orders.createOrders(made as unknown as CreateOrderDTO, context),
  )
  const { total } = await tx.call(Modules.ORDER, (orders, context) =>
    orders.retrieveOrder(id, { select: ["id", "total"] }, context),
  )
  const [stored, quoted] = [
    toPence(MathBN.convert(total).toNumber()),
    quote.view.breakdown.totalPence,
  ]
  if (stored !== quoted) throw new Error(`Medusa totals ${stored}p where ${quoted}p was quoted`)
  await spendCodes(tx, id, making)
  tx.emit(OrderWorkflowEvents.PLACED, { id })
  return id
}
