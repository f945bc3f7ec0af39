import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { OrderDraft } from "#contracts/orders/inputs"
import { changeDeliveryOption } from "#features/delivery"
import { placePracticeOrder, readStaffQuote } from "#features/orders"
import { currentShop, readSetting, writeSetting } from "#features/settings"
import { MARK } from "#medusa/tables/demo-records"
import { environment } from "#platform/environment"
import { findOrCreate } from "#platform/find-or-create"
import { withLock } from "#platform/locks"
import { catchUp } from "#platform/mirrors"
import { sql } from "#platform/sql"
import { findDemoCollection, POSTCODE_TO_TRY } from "./demo-delivery"
import { removePracticeOrders } from "./remove-orders"
import {
  detailsOf,
  PRACTICE_BASKETS,
  type PracticeBasket,
  saleIdOf,
} from "./rules/practice-baskets"

async function draftOf(container: MedusaContainer, basket: PracticeBasket): Promise<OrderDraft> {
  const details = detailsOf(basket, POSTCODE_TO_TRY)
  const { email, firstName: first_name, lastName: last_name } = details
  const customers = container.resolve(Modules.CUSTOMER)
  const customer = await findOrCreate(customers.listCustomers({ email, has_account: false }), () =>
    customers.createCustomers({ ...MARK, email, first_name, last_name }),
  )
  const packs = await container
    .resolve(Modules.PRODUCT)
    .listProductVariants({ sku: Object.keys(basket.goods) }, { select: ["id", "sku"] })
  const draft = {
    ...{ details, customerId: customer.id, allowSubstitutes: basket.allowSubstitutes },
    ...{ deliveryId: null, slotId: null, codes: [], usePoints: false },
    lines: packs.map(({ id, sku }) => ({ packId: id, quantity: basket.goods[sku ?? ""] ?? 1 })),
  }
  const { deliveryChoices } = await readStaffQuote(container, draft)
  const choice = deliveryChoices.find(
    ({ kind, chargePence }) => kind === basket.by && chargePence !== null,
  )
  const slot = choice?.slots.find(({ unavailable }) => !unavailable)
  return { ...draft, deliveryId: choice?.id ?? null, slotId: slot?.id ?? null }
}

async function placeMissing(container: MedusaContainer): Promise<void> {
  for (const basket of PRACTICE_BASKETS) {
    const saleId = saleIdOf(basket)
    const made = await sql(container, "select from order_record where sale_id = :saleId", {
      saleId,
    })
    if (made.length === 0)
      await placePracticeOrder(container, saleId, await draftOf(container, basket))
  }
}

/**
 * Gives a new demo its orders to pick, once the shop can price a cart. They are paid on Stripe's stand-in,
 * which a shop with a Stripe key no longer runs, so they then go.
 */
export function settlePracticeOrders(container: MedusaContainer): Promise<void> {
  return withLock(container, "remove-demo", async () => {
    if (!currentShop().hasDemoData) return
    const { PAYMENT_MODE, STRIPE_STAND_IN_PORT } = environment()
    const hasStandIn = PAYMENT_MODE !== "stripe" && STRIPE_STAND_IN_PORT !== undefined
    if (!hasStandIn) await removePracticeOrders(container)
    if (!(await readSetting(container, "practiceDue"))) return
    try {
      if (hasStandIn) await placeMissing(container)
    } finally {
      const collectionId = await findDemoCollection(container)
      if (collectionId) await changeDeliveryOption(container, collectionId, { active: false })
      await writeSetting(container, "practiceDue", false)
      await catchUp()
    }
  })
}
