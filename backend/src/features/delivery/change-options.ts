import type { GeoZoneDTO, MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, generateEntityId, Modules } from "@medusajs/framework/utils"
import {
  createShippingOptionsWorkflow,
  deleteShippingOptionsWorkflow,
  updateShippingOptionsWorkflow,
} from "@medusajs/medusa/core-flows"
import { deliverySchema } from "#contracts/delivery/inputs"
import type { DeliveryFields, DeliveryRow } from "#contracts/delivery/option"
import { DEFAULT_PLAN } from "#contracts/delivery/plan"
import { saidByWording } from "#contracts/delivery/wording"
import type { ShopIds } from "#contracts/settings/stored"
import { currentShop } from "#features/settings"
import { findOrCreate } from "#platform/find-or-create"
import { withLock } from "#platform/locks"
import { mergeEdit } from "#platform/merge-edit"
import { addOnce } from "#platform/once"
import { notFound, parseOrRefuse, wrongField } from "#platform/refusal"
import type { Asker } from "#platform/requests"
import { refuseIfInUse } from "./keep-used-options"
import { readDeliveryRow } from "./read-options"
import { toMedusaPrices, toMetadata } from "./rules/delivery-row"
import { planFault } from "./rules/plan-faults"
import { PROVIDER_ID } from "./set-up-delivery"

const LOCK = "delivery-options"
const LABELS = {
  freeFromPence: "Free shipping threshold",
  time: "Estimated delivery",
  districts: "Postcodes",
  carries: "Temperatures",
  days: "Days in transit",
  minimumPence: "Minimum order",
  maxGrams: "Weight limit",
  coldPackPence: "Cold-pack fee",
  parcelGrams: "Heaviest parcel",
}
const NO_PRICE = "Give a cost, or a threshold from which this option is offered free"

async function requireOption(container: MedusaContainer, id: string): Promise<DeliveryRow> {
  const option = await readDeliveryRow(container, id)
  if (!option) throw notFound("Delivery option not found")
  return option
}

/** Whatever the sender's `body` leaves out follows any new wording. */
function withChange(
  before: DeliveryFields,
  change: Partial<DeliveryFields>,
  body: unknown,
): DeliveryFields {
  const typed = { ...before, ...change }
  const said = Object.entries(saidByWording(before, before, typed))
  const fields = {
    ...typed,
    ...Object.fromEntries(said.filter(([name]) => !Object.hasOwn(body as object, name))),
  }
  const fault = planFault(fields)
  if (fault) throw wrongField(...fault)
  return fields
}

/** Medusa tells collection from delivery by the fulfilment set that an option's zone is in. */
async function zoneFor(
  container: MedusaContainer,
  { kind }: DeliveryFields,
  ids?: ShopIds,
): Promise<string> {
  const fulfilment = container.resolve(Modules.FULFILLMENT)
  const [type, name] = kind === "collection" ? ["pickup", "Collection"] : ["shipping", "Delivery"]
  const set = await findOrCreate(fulfilment.listFulfillmentSets({ type }), () =>
    fulfilment.createFulfillmentSets({ name, type }),
  )
  const zones = fulfilment.listServiceZones(
    { fulfillment_set: { id: set.id } },
    { relations: ["geo_zones"], order: { created_at: "ASC" } },
  )
  const coversUk = ({ type, country_code: country }: GeoZoneDTO): boolean =>
    type === "country" && country.toLowerCase() === "gb"
  const zone = await findOrCreate(
    zones.then((all) =>
      all.filter(({ geo_zones: parts }) => kind === "collection" || parts.some(coversUk)),
    ),
    async () => {
      const { stockLocationId } = ids ?? currentShop().ids
      await container.resolve(ContainerRegistrationKeys.LINK).create({
        [Modules.STOCK_LOCATION]: { stock_location_id: stockLocationId },
        [Modules.FULFILLMENT]: { fulfillment_set_id: set.id },
      })
      return fulfilment.createServiceZones({
        name: `${name} in the United Kingdom${(await zones).length ? ` ${(await zones).length + 1}` : ""}`,
        fulfillment_set_id: set.id,
        geo_zones: [{ type: "country", country_code: "gb" }],
      })
    },
  )
  return zone.id
}

/** The time is the description of the option's type, so a type that others share is left to them. */
async function typeFor(
  container: MedusaContainer,
  { name, time }: DeliveryFields,
  optionId: string,
): Promise<string> {
  const fulfilment = container.resolve(Modules.FULFILLMENT)
  const options = await fulfilment.listShippingOptions({})
  const typeId = options.find(({ id }) => id === optionId)?.shipping_option_type_id
  const wording = { label: name, description: time }
  if (typeId && options.filter((other) => other.shipping_option_type_id === typeId).length === 1) {
    await fulfilment.updateShippingOptionTypes(typeId, wording)
    return typeId
  }
  const code = generateEntityId(undefined, "option").toLowerCase()
  return (await fulfilment.createShippingOptionTypes({ ...wording, code })).id
}

function activeRule(active: boolean): { attribute: string; operator: "eq"; value: string } {
  return { attribute: "enabled_in_store", operator: "eq", value: String(active) }
}

async function setActive(container: MedusaContainer, id: string, active: boolean): Promise<void> {
  const fulfilment = container.resolve(Modules.FULFILLMENT)
  const { rules } = await fulfilment.retrieveShippingOption(id, { relations: ["rules"] })
  const rule = activeRule(active)
  const stored = rules.find(({ attribute }) => attribute === rule.attribute)
  if (stored) await fulfilment.updateShippingOptionRules({ ...rule, id: stored.id })
  else await fulfilment.createShippingOptionRules({ ...rule, shipping_option_id: id })
}

/**
 * Medusa chooses an option's id itself, so the option is known by `code`, which its type gets.
 * `seed` is for a start-up, before the shop has read its settings.
 */
export function createOption(
  container: MedusaContainer,
  fields: DeliveryFields,
  code: string,
  seed?: { ids: ShopIds; metadata: object },
): Promise<string> {
  return withLock(container, LOCK, async () => {
    const prices = toMedusaPrices(fields)
    if (prices.length === 0) throw wrongField("costPence", NO_PRICE)
    const type = await container
      .resolve(Modules.FULFILLMENT)
      .createShippingOptionTypes({ label: fields.name, description: fields.time, code })
    const { result } = await createShippingOptionsWorkflow(container).run({
      input: [
        {
          name: fields.name,
          type_id: type.id,
          price_type: "flat",
          provider_id: PROVIDER_ID,
          service_zone_id: await zoneFor(container, fields, seed?.ids),
          shipping_profile_id: (seed ?? currentShop()).ids.shippingProfileId,
          data: { id: "manual-fulfillment" },
          ...{ prices, metadata: { ...seed?.metadata, ...toMetadata(fields) } },
          rules: [
            activeRule(fields.active),
            { attribute: "is_return", operator: "eq", value: "false" },
          ],
        },
      ],
    })
    return result[0]?.id ?? ""
  })
}

/** One that a crash left without its prices is cleared away. */
async function findCreated(container: MedusaContainer, code: string): Promise<string | null> {
  const options = await container
    .resolve(Modules.FULFILLMENT)
    .listShippingOptions({}, { relations: ["type"] })
  const id = options.find(({ type }) => type?.code === code)?.id
  if (!id) return null
  const { costPence, freeFromPence, hasOtherPrices } = await requireOption(container, id)
  if (costPence !== null || freeFromPence !== null || hasOtherPrices) return id
  await deleteDeliveryOption(container, id)
  return null
}

export async function addDeliveryOption(
  container: MedusaContainer,
  body: unknown,
  asker: Asker,
): Promise<DeliveryRow> {
  const blank = {
    ...DEFAULT_PLAN,
    name: "",
    time: "",
    active: true,
    costPence: null,
    freeFromPence: null,
  }
  const fields = withChange(blank, parseOrRefuse(deliverySchema, body), body)
  const added = await addOnce(container, asker, body, {
    prefix: "option",
    add: (id) => createOption(container, fields, id.toLowerCase()),
    find: (id) => findCreated(container, id.toLowerCase()),
    edit: (id, edit) => changeDeliveryOption(container, id, edit),
  })
  return requireOption(container, added)
}

/** Prices are written only when they change, so a new name leaves any set up in Medusa alone. */
export function changeDeliveryOption(
  container: MedusaContainer,
  id: string,
  body: unknown,
): Promise<DeliveryRow> {
  return withLock(container, LOCK, async () => {
    const before = await requireOption(container, id)
    const change = mergeEdit(deliverySchema.partial(), body, before, { labels: LABELS })
    const fields = withChange(before, change, body)
    const changed = (...names: (keyof DeliveryFields)[]): boolean =>
      names.some((name) => fields[name] !== before[name])
    const prices = changed("costPence", "freeFromPence") ? toMedusaPrices(fields) : undefined
    if (prices?.length === 0) throw wrongField("costPence", NO_PRICE)
    const update = {
      id,
      name: fields.name,
      metadata: toMetadata(fields),
      ...(prices && { prices }),
      ...(changed("name", "time") && { type_id: await typeFor(container, fields, id) }),
      ...(changed("kind") &&
        [before.kind, fields.kind].includes("collection") && {
          service_zone_id: await zoneFor(container, fields),
        }),
    }
    await updateShippingOptionsWorkflow(container).run({ input: [update] })
    if (changed("active")) await setActive(container, id, fields.active)
    return requireOption(container, id)
  })
}

export function deleteDeliveryOption(container: MedusaContainer, id: string): Promise<void> {
  return withLock(container, LOCK, async () => {
    const option = await readDeliveryRow(container, id)
    if (!option) return
    await refuseIfInUse(container, option)
    await deleteShippingOptionsWorkflow(container).run({ input: { ids: [id] } })
  })
}
