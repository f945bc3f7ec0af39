export const MAX_BARCODE_LENGTH = 48
export const MAX_CASE_UNITS = 10_000

/** A code that finds a pack. */
export interface PackBarcode {
  code: string
  /** How many of the pack it stands for: more than one on a case. */
  units: number
  /** It is in one of the variant's own fields, which the export and the shop's search use. */
  isOwn: boolean
}

const GTIN = /^(\d{8}|\d{12,14})$/

export function checkDigit(digits: string): number {
  const weighted = [...digits].reverse().map((digit, place) => Number(digit) * (place % 2 ? 1 : 3))
  return (10 - (weighted.reduce((total, each) => total + each, 0) % 10)) % 10
}

export function isGtin(code: string): boolean {
  return GTIN.test(code) && checkDigit(code.slice(0, -1)) === Number(code.at(-1))
}

/** Eight digits that begin with 0 may be a UPC-E, whose check digit is that of a longer number. */
export function hasWrongCheckDigit(code: string): boolean {
  return GTIN.test(code) && !isGtin(code) && !/^0\d{7}$/.test(code)
}

export function describeWrongCheckDigit(code: string): string {
  return `${code} has a wrong check digit, so it was misread or mistyped. Try again.`
}

/** UPC-A, EAN-13 and GTIN-14 are one number with more or fewer zeros. */
export function barcodeKey(code: string): string {
  return code.replace(/^0+/, "")
}

/** A GTIN-14 as it is printed under the bars of one pack. */
export function asPrinted(gtin: string): string {
  return gtin.replace(/^000000(?=\d{8}$)|^00?(?=\d{12,13}$)/, "")
}

/** A case is often numbered as what it holds, behind a digit from 1 to 8. Only often, so this is a guess. */
export function unitInside(code: string): string | null {
  if (!/^[1-8]\d{13}$/.test(code) || !isGtin(code)) return null
  const digits = code.slice(1, -1)
  return asPrinted(`0${digits}${checkDigit(digits)}`)
}

/** Such a label usually holds a price, so two packs of one product need not share it. */
export function isShopLabel(code: string): boolean {
  return /^2\d{12}$/.test(code)
}
