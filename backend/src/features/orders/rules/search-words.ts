import { variantOf } from "#contracts/catalogue/pack-id"
import { isRoman } from "#contracts/checkout/details"
import { normalisePostcode } from "#contracts/delivery/postcode"
import type { Contact, SoldLine } from "#contracts/orders/sale"
import { foldText } from "#features/search"

// Every stored word follows a space, so " soy" finds the start of one, and "soy" any part.

/** A shorter part of a Roman word, or of a phone number, would find nearly everybody. */
const SHORTEST_PART = 3
const FEWEST_DIGITS = 4
const SHORTEST_ID = 8

type Goods = Pick<SoldLine, "packId" | "name" | "brand" | "nativeName" | "size" | "sku">

export interface Findable {
  id: string
  /** Its status, payment status and flags. */
  standing: string[]
  contact: Contact
  lines: Goods[]
}

export interface OrderWords {
  standing: string
  person: string
  goods: { packId: string; words: string }[]
}

/** An order is found if any one of these fits. */
export interface Sought {
  /** Digits, for its number or the start of the padded form. */
  number: string | null
  /** Part of `standing`. */
  standing: string | null
  /** Each is a list of parts, all of which `person` must hold. */
  person: string[][]
  /** The same, for the words of one line. */
  goods: string[][]
}

function wordsOf(text: string | null): string[] {
  return (
    foldText(text ?? "")
      .replaceAll("'", "")
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
  )
}

/** Also run together, for "Meiling" and "Mei-Ling", or a code however it is spaced. */
function withJoined(words: string[]): string[] {
  return [...words, words.join("")]
}

function spaced(words: string[]): string {
  return [...new Set(words.filter(Boolean))].map((word) => ` ${word}`).join("")
}

/** As it is dialled within its country, for the UK. */
function dialled(phone: string): string {
  const digits = phone.normalize("NFKC").replace(/[^\d+]/g, "")
  return digits.replace(/^(?:\+44|0044|44(?=\d{10}))0?/, "0").replace(/^00|\+/g, "")
}

function personOf(contact: Contact): string {
  const [first, last] = [wordsOf(contact.firstName), wordsOf(contact.lastName)]
  const phone = dialled(contact.phone)
  // Chinese, Japanese and Korean names are written with no space, and the family name first.
  const wholeNames = isRoman(contact.firstName + contact.lastName)
    ? []
    : [[...first, ...last].join(""), [...last, ...first].join("")]
  return spaced([
    ...[first, last, wordsOf(contact.romanName), wordsOf(contact.company)].flatMap(withJoined),
    ...wholeNames,
    ...withJoined(wordsOf(normalisePostcode(contact.postcode) ?? contact.postcode)),
    foldText(contact.email),
    phone && phone.replace(/^0?/, "0"),
  ])
}

function goodsOf({ name, brand, nativeName, size, sku }: Goods): string {
  return spaced([
    ...wordsOf(name),
    ...[brand, nativeName, size, sku].map(wordsOf).flatMap(withJoined),
  ])
}

export function wordsOfOrder({ id, standing, contact, lines }: Findable): OrderWords {
  return {
    standing: [id, ...standing].map((part) => `\n${part.toLowerCase()}`).join(""),
    person: personOf(contact),
    goods: lines.map((line) => ({ packId: variantOf(line.packId), words: goodsOf(line) })),
  }
}

const NOTHING: Sought = { number: null, standing: null, person: [], goods: [] }

function seekDigits(typed: string): Sought {
  const [digits, phone] = [typed.replace(/\D/g, ""), dialled(typed)]
  const mayBeMore = digits.length >= FEWEST_DIGITS && !/^(#|000)/.test(typed)
  return {
    ...NOTHING,
    number: /^#?\s*\d+$/.test(typed) ? digits : null,
    ...(mayBeMore && phone.length >= SHORTEST_PART && { person: [[phone]] }),
    ...(mayBeMore && { goods: [[` ${digits}`]] }),
  }
}

export function readSearch(search: string): Sought {
  const typed = foldText(search).replace(/\s+/g, " ").trim()
  if (/^#?[\d\s+().\p{Pd}]+$/u.test(typed)) return seekDigits(typed)
  if (typed.includes("@")) return { ...NOTHING, person: [[typed]] }

  const words = wordsOf(typed)
  if (words.length === 0) return NOTHING
  const [joined, phrase] = [words.join(""), typed.replace(/^# ?/, "")]
  // Other scripts have no spaces to say where a word starts.
  const atStart = (word: string): string => (isRoman(word) ? ` ${word}` : word)
  const anywhere = (word: string): string => (word.length < SHORTEST_PART ? atStart(word) : word)
  const runTogether = words.length > 1 ? [[atStart(joined)]] : []
  const isIdLike = phrase.length >= SHORTEST_ID && /^\w*\d\w*$/.test(phrase)
  const isTooShort = joined.length < SHORTEST_PART && isRoman(joined)
  return {
    number: null,
    standing: isTooShort ? null : isIdLike ? phrase : `\n${phrase}`,
    person: normalisePostcode(joined) ? [[` ${joined}`]] : [words.map(anywhere), ...runTogether],
    goods: isTooShort ? [] : [words.map(atStart), ...runTogether],
  }
}
