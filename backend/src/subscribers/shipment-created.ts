import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { onceOpen } from "#platform/opening"
import { sql } from "#platform/sql"
import { writeUpOrder } from "../features/orders/write-up-order"

/** Only to be prompt: the sweep sends whatever this misses. */
async function onShipment({ event, container }: SubscriberArgs<{ id: string }>): Promise<void> {
  const links = await sql<{ id: string }>(
    container,
    "select order_id as id from order_fulfillment where fulfillment_id = :id",
    { id: event.data.id },
  )
  for (const { id } of links) await writeUpOrder(container, id)
}

export default onceOpen(onShipment)

export const config: SubscriberConfig = { event: "shipment.created" }
