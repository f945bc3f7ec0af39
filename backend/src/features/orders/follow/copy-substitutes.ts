import type { CreateOrderLineItemDTO } from "@medusajs/framework/types"
import { ChangeActionType, Modules, OrderChangeType } from "@medusajs/framework/utils"
import { besideName, fullName } from "#contracts/catalogue/naming"
import { variantOf } from "#contracts/catalogue/pack-id"
import { pictureUrl } from "#contracts/common/pictures"
import type { EventOf, Substitute } from "../rules/events"
import type { Order } from "../rules/order"
import { byId } from "../rules/state"
import type { Copying } from "./copying"
import { makeChange } from "./order-change"

function toLineItem({ sale, state }: Order, line: Substitute): CreateOrderLineItemDTO {
  const item = {
    id: line.id,
    title: line.name,
    subtitle: besideName(line).size ?? undefined,
    thumbnail: pictureUrl(line.picture, 160),
    quantity: line.quantity,
    unit_price: line.paidPence / line.quantity / 100,
    is_tax_inclusive: true,
    product_id: line.productId ?? undefined,
    product_title: line.name,
    product_handle: line.slug,
    variant_id: variantOf(line.packId),
    variant_title: line.size ?? undefined,
    variant_sku: line.sku ?? undefined,
    metadata: { substitute_for: fullName(byId(state.lines, line.replaces)) },
    // It travels with the order's own delivery, whatever its shipping profile.
    requires_shipping: false,
    tax_lines: sale.breakdown.untaxed ? [] : [{ code: "VAT", rate: line.vatRate }],
  }
  return item
}

/** Each becomes a line of Medusa's order, so that it can be packed, recalled and returned like any other. */
export async function copySubstitutes(
  { tx, order }: Copying,
  { substitutes }: EventOf<"picked">,
): Promise<void> {
  if (substitutes.length === 0) return
  const items = substitutes.map((line) => toLineItem(order, line))
  await tx.call(Modules.ORDER, (orders, context) => {
    // Medusa's types put the context second, but its code reads it third, and would otherwise commit at once.
    const create = orders.createOrderLineItems.bind(orders) as (
      ...given: unknown[]
    ) => Promise<unknown>
    return create(items, undefined, context)
  })
  const actions = substitutes.map(({ id, quantity, paidPence }) => ({
    action: ChangeActionType.ITEM_ADD,
    details: { reference_id: id, quantity, unit_price: paidPence / quantity / 100 },
  }))
  await makeChange(tx, { order_id: order.id, change_type: OrderChangeType.EDIT }, actions)
}
