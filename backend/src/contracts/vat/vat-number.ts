export const DEMO_VAT_NUMBER = "GB000000000 (demo)"

const LABEL = /^VAT(?:REG(?:ISTRATION)?)?(?:NO|NUMBER)?/
// A trader has 9 digits and a branch 12. Government departments (GD) and health authorities (HA) have 3.
const SHAPE = /^(?:GB|XI|UK)?(\d{9}|\d{12}|GD[0-4]\d\d|HA[5-9]\d\d)$/

/** The number as HMRC writes it, such as GB123456782, or null if it has not the shape of one. */
export function normaliseVatNumber(typed: string): string | null {
  const packed = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Cf}\p{Pd}.:]/gu, "")
    .replace(LABEL, "")
  const number = SHAPE.exec(packed)?.[1]
  return number ? `GB${number}` : null
}

/** Digits 8 and 9 bring a weighted sum to a multiple of 97. HMRC's newer numbers add 55 to the sum. */
function checkDigitsAgree(digits: string): boolean {
  const weighted = [...digits.slice(0, 7)].reduce(
    (total, digit, place) => total + Number(digit) * (8 - place),
    0,
  )
  const total = weighted + Number(digits.slice(7, 9))
  return weighted > 0 && (total % 97 === 0 || (total + 55) % 97 === 0)
}

/** Why this cannot be a real VAT number, or null if it can. */
export function vatNumberFault(typed: string): string | null {
  const number = normaliseVatNumber(typed)
  if (!number) return `"${typed}" is not a UK VAT number, which has 9 or 12 digits after GB`
  return /^GB\d/.test(number) && !checkDigitsAgree(number.slice(2))
    ? `"${typed}" fails a VAT number's check digits, so a digit is wrong or out of place`
    : null
}
