import type { UnitPrice } from "./catalogue"

/** What was charged or refunded at one VAT rate. `grossPence` includes `vatPence`. */
export interface RateShare {
  rate: number
  goods: { grossPence: number; vatPence: number }
  delivery: { grossPence: number; vatPence: number }
}

/** The summary's rows in whole pence: subtotal − discount + VAT + delivery = total. */
export interface Breakdown {
  subtotalPence: number
  discountPence: number
  /** VAT on goods. VAT on delivery is inside `deliveryPence`, and shown in `rates`. */
  vatPence: number
  deliveryPence: number
  totalPence: number
  rates: RateShare[]
}

export function formatPence(pence: number): string {
  const digits = String(Math.abs(pence)).padStart(3, "0")
  const pounds = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, ",")
  return `${pence < 0 ? "−" : ""}£${pounds}.${digits.slice(-2)}`
}

export function formatUnitPrice(unitPrice: UnitPrice | null): string {
  return unitPrice ? `${formatPence(unitPrice.pence)} / ${unitPrice.per}` : ""
}

/** For thresholds in running text: £50 rather than £50.00. */
export function formatRoundPence(pence: number): string {
  return formatPence(pence).replace(/\.00$/, "")
}

/** What was paid for the next `units` of a line. Taken one by one, they add up to the whole line. */
export function paidForUnits(
  { paidPence, quantity, missing }: { paidPence: number; quantity: number; missing: number },
  units: number,
): number {
  const paidFor = (count: number): number => Math.round((paidPence * count) / quantity)
  return paidFor(missing + units) - paidFor(missing)
}

export interface SummaryRow {
  label: string
  pence: number
}

/** The rows above the total, the same on every page and in every e-mail. */
export function summaryRows(breakdown: Breakdown): SummaryRow[] {
  const taxed = breakdown.rates.filter(({ rate }) => rate > 0).map(({ rate }) => `${rate}%`)
  return [
    { label: "Subtotal (before VAT)", pence: breakdown.subtotalPence },
    ...(breakdown.discountPence ? [{ label: "Discount", pence: -breakdown.discountPence }] : []),
    { label: `VAT (${taxed.join(" and ") || "0%"})`, pence: breakdown.vatPence },
    { label: "Delivery", pence: breakdown.deliveryPence },
  ]
}
