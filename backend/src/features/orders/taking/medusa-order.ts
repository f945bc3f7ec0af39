import type { CreateOrderDTO } from "@medusajs/framework/types"
import { MedusaError, Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import type { OrderGoods } from "#features/checkout"
import { currentShop } from "#features/settings"
import { createOrder } from "#medusa/create-order"
import { toMedusaAddress } from "#medusa/rules/address"
import { countCodes, linkPromotions } from "#medusa/tables/order-codes"
import { fillInProfiles } from "#medusa/tables/shipping-profiles"
import type { Transaction } from "#medusa/transaction"
import { invalid } from "#platform/refusal"
import { Unavailable } from "./unavailable"

export interface Making {
  snapshot: OrderSnapshot
  goods: OrderGoods
  customerId: string | null
  draftId?: string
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

/** Medusa counts a use under the promotion's row lock, so the last one has one taker. */
async function spendCodes(tx: Transaction, orderId: string, goods: OrderGoods): Promise<void> {
  const promotionIds = [...goods.items, ...goods.shipping_methods].flatMap(({ adjustments }) =>
    adjustments.flatMap(({ promotion_id: id }) => id ?? []),
  )
  if (promotionIds.length === 0) return
  await linkPromotions(tx.container, orderId, [...new Set(promotionIds)])
  await countCodes(tx, orderId, "registerUsage").catch((error: unknown) => {
    const isSpent = MedusaError.isMedusaError(error) && error.type === MedusaError.Types.NOT_ALLOWED
    throw isSpent ? new Unavailable({ of: "code" }) : error
  })
}

/** Has Medusa's order module make the order that completing a cart would, but with no payment. Gives its id. */
export async function makeMedusaOrder(tx: Transaction, making: Making): Promise<string> {
  const { snapshot, goods, customerId, draftId } = making
  const { details, lines } = snapshot
  const { regionId, salesChannelId, shippingProfileId } = currentShop().ids
  const made = {
    ...goods,
    ...(draftId && (await removeDraft(tx, draftId))),
    currency_code: "gbp",
    region_id: regionId,
    sales_channel_id: salesChannelId,
    email: details.email || undefined,
    customer_id: customerId ?? undefined,
    shipping_address: toMedusaAddress(details),
    billing_address: toMedusaAddress(details),
    metadata: { id_check: lines.some(({ ageRestricted }) => ageRestricted) },
  }
  // Medusa's type asks for each nested row's ids, which it fills in itself.
  const id = await createOrder(tx, made as unknown as CreateOrderDTO)
  const productIds = goods.items.map(({ product_id: productId }) => productId)
  await fillInProfiles(tx.container, productIds, shippingProfileId)
  await spendCodes(tx, id, goods)
  tx.emit(OrderWorkflowEvents.PLACED, { id })
  return id
}
