import { formatPence } from "../common/money"
import { sum } from "../common/pence"
import type { DeliveryChoice } from "./cart"

type Extras = Pick<DeliveryChoice, "extras">

export function extraPenceOf({ extras }: Extras): number {
  return sum(extras.map(({ pence }) => pence))
}

/** "a £3.00 cold-pack fee and a £5.00 surcharge for Argyll". */
export function describeExtras({ extras }: Extras): string {
  return extras.map(({ label, pence }) => `a ${formatPence(pence)} ${label}`).join(" and ")
}

/** An option's name, with why it cost more than its advertised price. */
export function nameWithExtras(delivery: Extras & { name: string }): string {
  const { name, extras } = delivery
  return extras.length > 0 ? `${name}, including ${describeExtras(delivery)}` : name
}
