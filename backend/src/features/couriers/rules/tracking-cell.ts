import { carrierOfNumber, compactNumber } from "#contracts/delivery/carriers"
import { quoted, Unreadable } from "#features/import"

/** Spoilt beyond repair, though the parcel is real. */
export class Ruined extends Unreadable {}

const SCIENTIFIC = /^\d(?:[.,]\d+)?E\+\d+$|^\d[.,]\d+E\d+$/
/** What 1.55E+13 becomes when the column is formatted as a number afterwards. */
const ROUNDED = /^\d{5,}0{7}$/
const AS_AMOUNT = /^(\d{1,3}(?:,\d{3}){2,}|\d+)(?:\.0+|,00?)?$/
const NUMBER = /^(?=.*\d)[A-Z\d][A-Z\d-]{7,39}$/

/** DPD's have 14 digits, and mostly begin with 15. */
export function looksLikeTracking(cell: string): boolean {
  return carrierOfNumber(cell) !== null || /^(?:15\d{12}|1[.,]5\d*E\+13)$/i.test(cell)
}

function partsOf(cell: string): string[] {
  const digits = AS_AMOUNT.exec(cell)?.[1]?.replaceAll(",", "")
  if (digits || SCIENTIFIC.test(compactNumber(cell))) return [digits ?? cell]
  return cell.split(/[,;|]/).flatMap((part) => {
    // Short words are the groups of one number.
    const words = part.trim().split(" ")
    return words.every((word) => word.length >= 10) ? words : part.trim() || []
  })
}

/** A cell can list a number for each parcel. */
export function readNumbers(cell: string): string[] {
  if (!cell) throw new Unreadable("It has no tracking number.")
  const numbers = partsOf(cell).map(compactNumber)
  if (numbers.some((number) => SCIENTIFIC.test(number) || ROUNDED.test(number)))
    throw new Ruined(
      `A spreadsheet has rounded the tracking number to ${quoted(cell)}. Download the file again, and upload it without saving it in a spreadsheet.`,
    )
  if (numbers.length === 0 || !numbers.every((number) => NUMBER.test(number)))
    throw new Unreadable(`${quoted(cell)} is not a tracking number.`)
  return numbers
}
