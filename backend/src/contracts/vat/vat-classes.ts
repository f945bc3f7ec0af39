/** The rates that a product can have, in per cent. */
export const VAT_CLASSES = { standard: 20, reduced: 5, zero: 0 } as const

export type VatClass = keyof typeof VAT_CLASSES
export type VatPercent = (typeof VAT_CLASSES)[VatClass]

/** The product types that mark a product as other than standard-rated. */
export interface VatTypeIds {
  zeroRatedTypeId: string
  reducedRateTypeId: string
}

export interface VatRate {
  id: string | null
  code: string
  name: string
  rate: number
}

export interface VatRegistration {
  chargesVat: boolean
}
