import { DEMO_VAT_NUMBER, normaliseVatNumber } from "#contracts/vat/vat-number"

/**
 * The number that the shop charges VAT under, or "" if it may charge none. The shape is enough: a
 * number stored before check digits were checked may be a registered trader's, with a slip in it.
 */
export function vatNumberInForce(
  stored: string,
  { hasDemoData, live }: { hasDemoData: boolean; live: boolean },
): string {
  if (stored === DEMO_VAT_NUMBER) return hasDemoData && !live ? stored : ""
  return normaliseVatNumber(stored) ? stored : ""
}
