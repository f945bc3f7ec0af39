import { isDeepStrictEqual } from "node:util"
import type { AuditValues } from "#contracts/audit/entry"
import { MAX_INGREDIENTS_LENGTH } from "#contracts/labels/food-label"

const SECRET =
  /pass(word|phrase|code)|secret|token|salt|credential|authori[sz]ation|cookie|signature|api_?key|private_?key|^(key|data|provider_?metadata)$/i
const PERSONAL =
  /e-?mail$|phone|(first|last|company|full|roman)_?name|company|address|post(al_?)?code|city|birth|recipient|author$|notes?$|^description$|metadata|^q$/i
const EMAIL_ADDRESS = /[^\s@]{1,64}@[^\s@]{1,255}\.[^\s@]{2,}/g
const NOISE = /^(raw_.*|id|created_at|updated_at|deleted_at|updatedAt)$/

const MOST = { characters: 500, items: 50, depth: 6, stored: 16_000 }
const SHORT_LIST = 10
/** Kept before the first difference between two long texts. */
const LEAD_IN = 40
/** A food label may have to be shown as it once was, so its ingredients are kept whole. */
const WHOLE = "ingredients"
const TOO_LARGE = "[too large to keep]"

export function isValues(value: unknown): value is AuditValues {
  return typeof value === "object" && value !== null && !Array.isArray(value)
}

/** Of a long list only the items that went or came, which could otherwise be cut off. */
function changedItems(before: unknown[], after: unknown[]): [unknown[], unknown[]] {
  if (Math.max(before.length, after.length) <= SHORT_LIST) return [before, after]
  const without = (items: unknown[], others: unknown[]): unknown[] => {
    const known = new Set(others.map((item) => JSON.stringify(item)))
    return items.filter((item) => !known.has(JSON.stringify(item)))
  }
  const [gone, come] = [without(before, after), without(after, before)]
  return gone.length + come.length > 0 ? [gone, come] : [before, after]
}

/** Long texts from where they part, or they could look the same once they are cut short. */
function changedText(before: string, after: string): [string, string] {
  if (Math.max(before.length, after.length) <= MOST.characters) return [before, after]
  let same = 0
  while (same < before.length && before[same] === after[same]) same++
  const start = same - LEAD_IN
  return start > 0 ? [`…${before.slice(start)}`, `…${after.slice(start)}`] : [before, after]
}

/** The fields that differ, as they were and as they are. */
export function changes(before: AuditValues, after: AuditValues): [AuditValues, AuditValues] {
  const [was, is]: [[string, unknown][], [string, unknown][]] = [[], []]
  for (const key of Object.keys({ ...before, ...after })) {
    const [a, b] = [before[key] ?? null, after[key] ?? null]
    if (NOISE.test(key) || isDeepStrictEqual(a, b)) continue
    let pair: [unknown, unknown] = [a, b]
    if (isValues(a) && isValues(b)) pair = changes(a, b)
    if (Array.isArray(a) && Array.isArray(b)) pair = changedItems(a, b)
    if (typeof a === "string" && typeof b === "string" && key !== WHOLE) pair = changedText(a, b)
    if (isDeepStrictEqual(...pair)) continue
    was.push([key, pair[0]])
    is.push([key, pair[1]])
  }
  return [Object.fromEntries(was), Object.fromEntries(is)]
}

/** Bounded, and without what PostgreSQL cannot hold. */
export function shorten(text: string, most = MOST.characters): string {
  const kept = text.length > most ? `${text.slice(0, most)}…` : text
  return kept.replaceAll("\0", "").toWellFormed()
}

function clean(value: unknown, personal: boolean, depth: number): unknown {
  if (typeof value === "string")
    return personal ? shorten(value).replace(EMAIL_ADDRESS, "[personal]") : shorten(value)
  if (typeof value !== "object" || value === null) return value
  if (depth > MOST.depth) return TOO_LARGE
  if (Array.isArray(value)) {
    const items = value.slice(0, MOST.items).map((item) => clean(item, personal, depth + 1))
    const more = value.length - items.length
    return more > 0 ? [...items, `[and ${more} more]`] : items
  }
  const entries = Object.entries(value as AuditValues)
  const kept = entries.slice(0, MOST.items).map(([key, inner]): [string, unknown] => {
    if (inner !== null && SECRET.test(key)) return [shorten(key), "[secret]"]
    if (inner !== null && inner !== "" && personal && PERSONAL.test(key))
      return [shorten(key), "[personal]"]
    if (key === WHOLE && !personal && typeof inner === "string")
      return [key, shorten(inner, 2 * MAX_INGREDIENTS_LENGTH)]
    return [shorten(key), clean(inner, personal, depth + 1)]
  })
  if (entries.length > kept.length) kept.push(["…", `[and ${entries.length - kept.length} more]`])
  return Object.fromEntries(kept)
}

/**
 * What the log may keep for ever. It cannot be erased with an account, so where values may be
 * `personal` it says that a shopper's details changed and never what they are.
 */
export function loggable(values: AuditValues, personal: boolean): AuditValues | null {
  let room = MOST.stored
  const entries = Object.entries(clean(values, personal, 0) as AuditValues).map(
    ([key, value]): [string, unknown] => {
      const size = JSON.stringify(value ?? null).length
      if (size > room) return [key, TOO_LARGE]
      room -= size
      return [key, value]
    },
  )
  return entries.length > 0 ? Object.fromEntries(entries) : null
}
