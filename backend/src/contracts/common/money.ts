import type { Breakdown } from "./breakdown"
import { roundHalfUp } from "./pence"

export function formatPence(pence: number): string {
  const digits = String(Math.abs(pence)).padStart(3, "0")
  const pounds = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, ",")
  return `${pence < 0 ? "−" : ""}£${pounds}.${digits.slice(-2)}`
}

/** Under £1, the law asks for tenths of a penny. */
export function formatUnitPrice(unitPrice: UnitPrice | null): string {
  if (!unitPrice) return ""
  const { pence, per, drained } = unitPrice
  const tenths = roundHalfUp(pence * 10)
  const price = tenths < 1000 ? `${(tenths / 10).toFixed(1)}p` : formatPence(roundHalfUp(pence))
  return `${price}/${per}${drained ? " drained" : ""}`
}

/** For thresholds in running text: £50 rather than £50.00. */
export function formatRoundPence(pence: number): string {
  return formatPence(pence).replace(/\.00$/, "")
}

/** What some of a line's units are worth. Taken one by one, they add up to all that is left of it. */
export function worthOfUnits(left: { units: number; pence: number }, units: number): number {
  return left.units && Math.round((left.pence * Math.min(units, left.units)) / left.units)
}

export interface SummaryRow {
  label: string
  pence: number
}

/** The rows above the total, the same on every page and in every e-mail. */
export function summaryRows(breakdown: Breakdown): SummaryRow[] {
  const { rates, untaxed } = breakdown
  const taxed = rates.filter(({ rate }) => rate > 0).map(({ rate }) => `${rate}%`)
  const charged = untaxed === "export" ? "0%, export" : taxed.join(" and ") || "0%"
  const vat = { label: `VAT (${charged})`, pence: breakdown.vatPence }
  return [
    { label: untaxed ? "Subtotal" : "Subtotal (before VAT)", pence: breakdown.subtotalPence },
    ...(breakdown.discountPence ? [{ label: "Discount", pence: -breakdown.discountPence }] : []),
    ...(untaxed === "unregistered" ? [] : [vat]),
    { label: "Delivery", pence: breakdown.deliveryPence },
  ]
}

export const EXPORT_NOTE =
  "This is a zero-rated export to the Channel Islands. Goods and delivery are priced without UK VAT."

const RATE_NOTES: Partial<Record<number, string>> = {
  0: "is zero-rated, so it carries no VAT.",
  5: "is at the reduced rate of 5%.",
}

/** Says why the VAT in a summary is less than the standard rate would give. */
export function vatNotes({ rates, untaxed }: Breakdown): string[] {
  if (untaxed) return untaxed === "export" ? [EXPORT_NOTE] : []
  return rates.flatMap(({ rate, goods }) => {
    const part =
      rates.length > 1 ? `${formatPence(goods.grossPence)} of these goods` : "Everything here"
    return RATE_NOTES[rate] ? `${part} ${RATE_NOTES[rate]}` : []
  })
}

export interface UnitPrice {
  /** Not rounded, so that sorting is exact. */
  pence: number
  per: "kg" | "litre" | "item"
  /** It is for the food without its liquid. */
  drained?: boolean
}
