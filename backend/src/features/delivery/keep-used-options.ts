import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import { countWaitingOrders, findOptionsUnder } from "#medusa/tables/delivery-options"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"

/** Medusa can neither place nor pack an order whose option has gone. */
export async function refuseIfInUse(
  container: MedusaContainer,
  { id, name }: { id: string; name: string },
): Promise<void> {
  const waiting = await countWaitingOrders(container, id)
  if (waiting === 0) return
  throw invalid(
    `${name} cannot be deleted yet: ${waiting} ${waiting === 1 ? "order that uses it is" : "orders that use it are"} still being paid for or packed. Switch it off for now.`,
  )
}

function keepUsedOptions(matcher: string, param = "id"): MiddlewareRoute {
  async function check(
    req: MedusaRequest,
    _res: MedusaResponse,
    next: MedusaNextFunction,
  ): Promise<void> {
    for (const option of await findOptionsUnder(req.scope, paramOf(req, param)))
      await refuseIfInUse(req.scope, option)
    next()
  }
  return { matcher, methods: ["DELETE"], middlewares: [check] }
}

/** Medusa's own routes that delete an option, or something that takes its options with it. */
export const deliveryGuards: MiddlewareRoute[] = [
  keepUsedOptions("/admin/shipping-options/:id"),
  keepUsedOptions("/admin/fulfillment-sets/:id/service-zones/:zone_id", "zone_id"),
  keepUsedOptions("/admin/fulfillment-sets/:id"),
  keepUsedOptions("/admin/stock-locations/:id"),
]
