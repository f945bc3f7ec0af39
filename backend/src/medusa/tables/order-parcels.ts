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

/** In place, and on parcels that have not left. Medusa would make a new row, and leave the old one out of erasure's reach. */
export async function correctShippingAddress(
  container: MedusaContainer,
  orderId: string,
  address: object,
): Promise<void> {
  const columns = Object.keys(address).join(", ")
  const set = `set updated_at = now(), (${columns}) = (select ${columns} from json_populate_record(null::order_address, :address))`
  await sql(
    container,
    `with own as (update order_address ${set} where id = (select shipping_address_id from "order" where id = :orderId))
     update fulfillment_address ${set} where id in (
       select f.delivery_address_id from order_fulfillment link join fulfillment f on f.id = link.fulfillment_id
       where link.order_id = :orderId and f.shipped_at is null)`,
    { orderId, address: JSON.stringify(address) },
  )
}
