import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeliveryRow, DeliveryTerms } from "#contracts/delivery/option"
import { vatRates } from "#features/vat"
import { readStoredOptions } from "#medusa/tables/delivery-options"
import { mirror } from "#platform/mirrors"
import { lastResult } from "#platform/rules/last-result"
import { type DeliveryOption, toOption, toTerms } from "./rules/delivery-option"
import { toDeliveryRow } from "./rules/delivery-row"

export async function readEveryOption(container: MedusaContainer): Promise<DeliveryOption[]> {
  return (await readStoredOptions(container)).map(toOption)
}

/** The shipping options that are switched on in the store, have a price and reach some of the UK, oldest first. */
export async function readDeliveryOptions(container: MedusaContainer): Promise<DeliveryOption[]> {
  return (await readEveryOption(container)).filter(
    ({ active, prices, zone }) => active && prices.length > 0 && zone?.length !== 0,
  )
}

export async function readDeliveryRows(container: MedusaContainer): Promise<DeliveryRow[]> {
  return (await readEveryOption(container)).map(toDeliveryRow)
}

export async function readDeliveryRow(
  container: MedusaContainer,
  id: string,
): Promise<DeliveryRow | null> {
  return (await readDeliveryRows(container)).find((row) => row.id === id) ?? null
}

export const deliveryOptions = mirror(["shop", "price"], readDeliveryOptions)

const termsOf = lastResult((options: DeliveryOption[], vatRate: number) =>
  options.map((option) => toTerms(option, vatRate)),
)

export function deliveryTerms(): DeliveryTerms[] {
  return termsOf(deliveryOptions(), vatRates().standard.rate)
}
