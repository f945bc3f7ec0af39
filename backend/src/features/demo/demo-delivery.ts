import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { DeliveryFields } from "#contracts/delivery/option"
import { DEFAULT_PLAN, type WeeklySlot } from "#contracts/delivery/plan"
import type { ShopIds } from "#contracts/settings/stored"
import { changeDeliveryOption, createOption, deleteDeliveryOption } from "#features/delivery"
import { countWaitingOrders } from "#medusa/tables/delivery-options"
import { MARK, markedIds } from "#medusa/tables/demo-records"

const TYPE_CODE = "demo-van"
const COLLECTION_CODE = "demo-collection"
export const POSTCODE_TO_TRY = "M1 1AE"

const BY_DAY = { capacity: 6, pricePence: null, cutOffDaysBefore: 1, cutOff: "20:00" }
const EVENING = { capacity: 4, pricePence: 599, cutOffDaysBefore: 0, cutOff: "14:00" }

/** Monday to Saturday, with an evening on weekdays. */
const SLOTS = [1, 2, 3, 4, 5, 6].flatMap((weekday): WeeklySlot[] => [
  { weekday, from: "10:00", to: "12:00", ...BY_DAY },
  { weekday, from: "14:00", to: "16:00", ...BY_DAY },
  ...(weekday < 6 ? [{ weekday, from: "18:00", to: "20:00", ...EVENING }] : []),
])

const VAN: DeliveryFields = {
  ...DEFAULT_PLAN,
  kind: "van",
  name: "Manchester Van (demo)",
  time: "In a two-hour slot of your choice",
  active: true,
  districts: "M1-M4, M13-M16",
  costPence: 399,
  minimumPence: 1500,
  freeFromPence: 7500,
  slots: SLOTS,
}

/** For the practice orders, after which it is switched off: the demo has no address to collect from. */
const COLLECTION: DeliveryFields = {
  ...DEFAULT_PLAN,
  kind: "collection",
  name: "Collection (demo)",
  time: "From the shop, once it is packed",
  active: true,
  costPence: 0,
  freeFromPence: null,
}

export async function findDemoCollection(container: MedusaContainer): Promise<string | undefined> {
  const options = await container
    .resolve(Modules.FULFILLMENT)
    .listShippingOptions({}, { relations: ["type"] })
  return options.find(({ type }) => type?.code === COLLECTION_CODE)?.id
}

export async function createDemoDelivery(container: MedusaContainer, ids: ShopIds): Promise<void> {
  await createOption(container, COLLECTION, COLLECTION_CODE, { ...MARK, ids })
  await createOption(container, VAN, TYPE_CODE, {
    ids,
    metadata: { ...MARK.metadata, demo_postcode: POSTCODE_TO_TRY },
  })
}

/** An option that is no longer called a demo is the owner's. One that orders still need is switched off. */
export async function removeDemoDelivery(container: MedusaContainer): Promise<void> {
  const fulfilment = container.resolve(Modules.FULFILLMENT)
  for (const id of await markedIds(container, "shipping_option")) {
    const { name } = await fulfilment.retrieveShippingOption(id)
    if (/\bdemo\b/i.test(name)) {
      if ((await countWaitingOrders(container, id)) === 0) {
        await deleteDeliveryOption(container, id)
        continue
      }
      await changeDeliveryOption(container, id, { active: false })
    }
    const unmarked = { metadata: { demo: "", demo_postcode: "" } }
    await fulfilment.updateShippingOptions(id, { id, ...unmarked })
  }

  const used = (await fulfilment.listShippingOptions({})).map((one) => one.shipping_option_type_id)
  const types = await fulfilment.listShippingOptionTypes({ code: [TYPE_CODE, COLLECTION_CODE] })
  const unused = types.map(({ id }) => id).filter((id) => !used.includes(id))
  if (unused.length > 0) await fulfilment.softDeleteShippingOptionTypes(unused)
}
