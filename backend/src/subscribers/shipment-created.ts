import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { writeUpOrder } from "#features/orders"
import { onceOpen } from "#platform/opening"

/** Only to be prompt: the sweep sends whatever this misses. */
async function onShipment({ event, container }: SubscriberArgs<{ id: string }>): Promise<void> {
  const { data } = await container.resolve(ContainerRegistrationKeys.QUERY).graph({
    entity: "order_fulfillment",
    fields: ["order_id"],
    filters: { fulfillment_id: event.data.id },
  })
  for (const link of data as { order_id: string }[]) await writeUpOrder(container, link.order_id)
}

export default onceOpen(onShipment)

export const config: SubscriberConfig = { event: "shipment.created" }
