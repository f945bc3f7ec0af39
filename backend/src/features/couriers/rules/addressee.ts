import { isRoman, needsRomanName } from "#contracts/checkout/details"
import { channelIslandAt, normalisePostcode } from "#contracts/delivery/postcode"
import type { Contact } from "#contracts/orders/sale"

/** Click & Drop's. */
const LIMITS = { name: 200, line: 100, email: 100, instructions: 100 }
const ADDRESS_LINES = 3
const FORMULA_START = /^[\s=+\-@]+/

export interface Addressee {
  name: string
  company: string
  lines: string[]
  city: string
  postcode: string
  email: string
  phone: string
  note: string
  /** The note, cut to fit Click & Drop. */
  instructions: string
}

/**
 * A spreadsheet's usual guard is an apostrophe, which a courier would print. So the signs that
 * start a formula are dropped instead, with the pictures and hidden characters that no label shows.
 */
export function plainText(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .normalize("NFC")
    .replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Cf}|\ufe0f/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(FORMULA_START, "")
    .trim()
}

/** The space keeps a spreadsheet from reading it as a number, and 00 stands for a + that would start a formula. */
export function plainPhone(typed: string): string {
  const [first = ""] = /\(?\+?\d[\d ().-]{6,}/.exec(typed.normalize("NFKC")) ?? []
  const digits = first
    .replace(/^\(?\+/, "00")
    .replace(/\D/g, "")
    .replace(/^(?:00440?|44(?=\d{10}$)|(?=[127]\d{9}$))/, "0")
  if (digits.length < 7 || digits.length > 17) return ""
  const cut = digits.startsWith("00") ? 4 : 5
  return `${digits.slice(0, cut)} ${digits.slice(cut)}`
}

function wrap(text: string): string[] {
  if (text.length <= LIMITS.line) return text ? [text] : []
  const space = text.lastIndexOf(" ", LIMITS.line)
  const cut = space > 0 ? space : LIMITS.line
  return [text.slice(0, cut), ...wrap(plainText(text.slice(cut)))]
}

function addressLines({ address, address2 }: Contact): string[] {
  const [first, second] = [plainText(address), plainText(address2)]
  // Alone in a cell, a house number such as 1-3 would become a date.
  if (!/\p{L}/u.test(first)) return wrap(`${first} ${second}`.trim())
  const lines = [...wrap(first), ...wrap(second)]
  return lines.length > ADDRESS_LINES ? wrap([first, second].filter(Boolean).join(", ")) : lines
}

function shorten(note: string): string {
  if (note.length <= LIMITS.instructions) return note
  return `${note.slice(0, LIMITS.instructions - 3).replace(/\p{Cs}$/u, "")}...`
}

export function addresseeOf(contact: Contact): Addressee {
  const { firstName, lastName, romanName, email } = contact
  const note = plainText(contact.note)
  return {
    name: plainText(needsRomanName(contact) ? romanName : `${firstName} ${lastName}`),
    company: plainText(contact.company),
    lines: addressLines(contact),
    city: plainText(contact.city),
    postcode: normalisePostcode(contact.postcode) ?? "",
    // Altered, it would be somebody else's.
    email: email.length > LIMITS.email || FORMULA_START.test(email) ? "" : email,
    phone: plainPhone(contact.phone),
    note,
    instructions: shorten(note),
  }
}

function sentences(checks: Record<string, unknown>): string[] {
  return Object.keys(checks).filter((sentence) => checks[sentence])
}

export function addressObstacles({ name, company, lines, city, postcode }: Addressee): string[] {
  return sentences({
    "The label needs the name in Roman letters.": !name || !isRoman(name),
    "The name is too long for a label.": name.length > LIMITS.name,
    "The label needs the address in Roman letters.": !isRoman([company, ...lines, city].join()),
    "The address is too long for a label. Shorten it.":
      lines.length > ADDRESS_LINES || Math.max(company.length, city.length) > LIMITS.line,
    "The address lacks a street, a town or a postcode.": !lines[0] || !city || !postcode,
  })
}

export function addressRemarks(contact: Contact, to: Addressee): string[] {
  return sentences({
    "The e-mail address does not suit a courier's file, so it is left out.":
      contact.email && !to.email,
    "The phone number cannot be read, so it is left out.": contact.phone && !to.phone,
    [`Click & Drop takes only the start of the note: ${to.note}`]: to.instructions !== to.note,
    "The note is not in Roman letters, so a label may not print it.": !isRoman(to.note),
    "The Channel Islands need a customs declaration.": channelIslandAt(to.postcode),
  })
}
