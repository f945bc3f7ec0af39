import type { MedusaContainer } from "@medusajs/framework/types"
import { variantOf } from "#contracts/catalogue/pack-id"
import { londonClock } from "#contracts/common/dates"
import { LABEL_LIMITS } from "#contracts/couriers/labels"
import type { Sending } from "#contracts/couriers/routes"
import type { SoldLine } from "#contracts/orders/sale"
import { gramsOf } from "#features/cart"
import { productIndex } from "#features/catalogue"
import { coldWaitOf, type Order, parcelTermsOf, readOrders } from "#features/orders"
import { catchUp } from "#platform/mirrors"
import { wrongField } from "#platform/refusal"
import { addDays } from "#platform/rules/calendar"
import { readConsignments } from "./consignments"
import { type LabelPlan, planLabels } from "./rules/plan-labels"

export interface PlannedOrder extends LabelPlan {
  order: Order
  filedKey: string | null
}

export function leavingDay({ day }: Sending): string {
  const today = londonClock(new Date()).day
  if (day && (day < today || day > addDays(today, LABEL_LIMITS.daysAhead)))
    throw wrongField("day", `Parcels must leave today or within ${LABEL_LIMITS.daysAhead} days.`)
  return day || today
}

/** A pack that has left the catalogue may still say its weight in its size. */
function gramsNow({ packId, size }: SoldLine): number {
  const sold = { title: size ?? "", weightGrams: null, boxCm: [] }
  return gramsOf(productIndex.pack(variantOf(packId))?.variant ?? sold)
}

/** Oldest first. */
export async function readPlans(
  container: MedusaContainer,
  ids: string[],
  sending: Sending,
): Promise<PlannedOrder[]> {
  const day = leavingDay(sending)
  // A service or a weight may have been put right a moment ago.
  await catchUp()
  const orders = await readOrders(container, ids)
  const consignments = await readConsignments(container, orders)
  return orders.map((order) => {
    const consignment = consignments.get(order.id)
    const plan = planLabels(order, {
      ...{ consignment, gramsNow, packaging: sending },
      terms: parcelTermsOf(order),
      coldWait: coldWaitOf(order, day),
    })
    return { ...plan, order, filedKey: consignment?.filedKey ?? null }
  })
}
