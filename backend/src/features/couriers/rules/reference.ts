export interface Reference {
  displayId: number
  shipment: number
  /** It is as we wrote it, where a bare number could be anybody's. */
  isWhole: boolean
}

/** Letters, because a spreadsheet would turn "42-1" into a date. */
export function referenceOf(number: string, shipment: number, parcel: number | null): string {
  const suffix = (shipment > 1 ? `S${shipment}` : "") + (parcel ? `P${parcel}` : "")
  return suffix ? `${number}-${suffix}` : number
}

const REFERENCE = /^#? ?(\d{1,9})(?:[.,]00?|(-(?:S(\d{1,3}))?(?:P\d{1,3})?))?$/i
const GROUPED = /^\d{1,3}(?:[, ]\d{3})+$/

/** Also as a spreadsheet leaves it: without its zeros, or formatted as a number. */
export function readReference(cell: string): Reference | null {
  const text = GROUPED.test(cell) ? cell.replace(/\D/g, "") : cell
  const [, digits, suffix = "", shipment = 1] = REFERENCE.exec(text) ?? []
  if (!digits || suffix === "-" || Number(digits) === 0) return null
  return {
    displayId: Number(digits),
    shipment: Number(shipment),
    isWhole: /^0\d{7}$/.test(digits) || suffix !== "",
  }
}
