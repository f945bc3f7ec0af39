import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import { sql } from "#platform/sql"

/** The order's delivery option, if it is still there, and whoever carries it. */
export async function readCarrier(
  container: MedusaContainer,
  orderId: string,
): Promise<{ shipping_option_id?: string; provider_id: string }> {
  const [carrier] = await sql<{ shipping_option_id: string; provider_id: string }>(
    container,
    `select option.id as shipping_option_id, option.provider_id from order_shipping link
     join order_shipping_method method on method.id = link.shipping_method_id
     join shipping_option option on option.id = method.shipping_option_id and option.deleted_at is null
     where link.order_id = :orderId and link.deleted_at is null limit 1`,
    { orderId },
  )
  return carrier ?? { provider_id: "manual_manual" }
}

export async function linkParcel(
  container: MedusaContainer,
  orderId: string,
  parcelId: string,
): Promise<void> {
  await sql(
    container,
    "insert into order_fulfillment (id, order_id, fulfillment_id) values (:id, :orderId, :parcelId)",
    { id: generateEntityId(undefined, "ordful"), orderId, parcelId },
  )
}
