import { toPence } from "#contracts/common/pence"
import type { DeliveryFields, DeliveryRow } from "#contracts/delivery/option"
import type { DeliveryPlan } from "#contracts/delivery/plan"
import { type StoredPlan, storedPlanSchema } from "#contracts/delivery/stored"
import type { Wording } from "#contracts/delivery/wording"
import type { DeliveryOption } from "./delivery-option"
import { describeZone } from "./reach"

interface MedusaPrice {
  currency_code: string
  amount: number
  rules?: { attribute: string; operator: "gte"; value: number }[]
}

export function toDeliveryRow(option: DeliveryOption): DeliveryRow {
  const { prices, typeId: _type, profileId: _profile, ...fields } = option
  const plain = prices.filter(({ conditional }) => !conditional).map(({ pounds }) => pounds)
  const free = prices
    .filter(
      ({ conditional, pounds, upToPence }) => conditional && !pounds && upToPence === Infinity,
    )
    .map(({ fromPence }) => fromPence)
  return {
    ...fields,
    zone: describeZone(option),
    costPence: plain.length ? toPence(Math.min(...plain)) : null,
    freeFromPence: free.length ? Math.min(...free) : null,
    hasOtherPrices: new Set(plain).size > 1 || plain.length + free.length < prices.length,
  }
}

/** With no cost there is only the conditional price, so the option cannot be chosen below it. */
export function toMedusaPrices({
  costPence,
  freeFromPence,
}: Pick<DeliveryFields, "costPence" | "freeFromPence">): MedusaPrice[] {
  const prices: MedusaPrice[] = []
  if (costPence !== null) prices.push({ currency_code: "gbp", amount: costPence / 100 })
  if (freeFromPence !== null) {
    const from = { attribute: "item_total", operator: "gte" as const, value: freeFromPence / 100 }
    prices.push({ currency_code: "gbp", amount: 0, rules: [from] })
  }
  return prices
}

export function toMetadata(fields: DeliveryPlan & Wording): { plan: StoredPlan } {
  return { plan: storedPlanSchema.parse({ ...fields, wording: fields }) }
}
