import type { AuditChange, AuditValues } from "#contracts/audit/entry"
import { formatDate, londonClock } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { formatSlot } from "#contracts/delivery/slot"
import { MISSED_REASONS } from "#contracts/orders/missed-delivery"
import { SHOP_PAYMENTS } from "#contracts/orders/steps"
import { ROLES } from "#contracts/staff/roles"
import { DATE_KINDS } from "#contracts/stock/date-mark"
import { fieldName, isBookkeeping, isWrapper, snakeCase } from "./field-names"
import { ID } from "./ids"
import { changes, isValues } from "./values"

export interface StoredValues {
  table: string
  recordId: string | null
  oldValues: AuditValues | null
  newValues: AuditValues | null
}

interface Reading {
  table: string
  names: Record<string, string>
}

function labelsOf(choices: Record<string, { label: string }>): Record<string, string> {
  return Object.fromEntries(Object.entries(choices).map(([code, { label }]) => [code, label]))
}

const POUNDS = ["prices", "prices_per_kg", "quantity_prices", "amount", "refunded", "unit_price"]
/** By field, for the codes that a screen puts in words. */
const CHOICES: Record<string, Record<string, string>> = {
  reason: labelsOf(MISSED_REASONS),
  method: SHOP_PAYMENTS,
  payment: { ...SHOP_PAYMENTS, link: "Payment link", account: "On account" },
  kind: DATE_KINDS,
  outcome: { refunded: "Refunded", declined: "Declined" },
  role: labelsOf(ROLES),
  allergens: {
    contains: "Contains",
    mayContain: "May contain",
    free: "Free from",
    unknown: "Unknown",
  },
}
/** Their old and new values say all that a request beneath them did. */
const FULLY_READ = ["product", "price_list", "promotion", "product_link", "inventory_item"]

function readNumber(number: number, path: string[]): string {
  const [field = "", parent = ""] = path.map(snakeCase).toReversed()
  if (field === "reduced" || parent === "reduced" || /(^|_)pence$/.test(field)) {
    return Number.isInteger(number) ? formatPence(number) : `${number}p`
  }
  const isMoney = POUNDS.includes(field) || (POUNDS.includes(parent) && !/^[a-z_]+$/.test(field))
  return isMoney ? formatPence(Math.round(number * 100)) : String(number)
}

function readText(text: string, path: string[], { names }: Reading): string {
  const choices = path
    .slice(-2)
    .flatMap((key) => (Object.hasOwn(CHOICES, key) ? [CHOICES[key]] : []))
  const chosen = choices.find((choice) => choice && Object.hasOwn(choice, text))?.[text]
  if (chosen) return chosen
  if (text === "[personal]" || text === "[secret]") return "(not kept)"
  const [, day, from, to] = /^(\d{4}-\d\d-\d\d)\D(\d\d:\d\d)-(\d\d:\d\d)$/.exec(text) ?? []
  if (day && from && to && Date.parse(day)) return formatSlot({ day, from, to })
  if (/^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/.test(text) && Date.parse(text)) {
    const time = text.includes("T") ? `, ${londonClock(new Date(text)).time}` : ""
    return formatDate(text, "prose") + time
  }
  return text.replace(ID, (id) => names[id] ?? id)
}

function readValue(value: unknown, path: string[], reading: Reading): string {
  if (typeof value === "number") return readNumber(value, path)
  if (typeof value === "string") return readText(value, path, reading)
  if (typeof value === "boolean") return value ? "Yes" : "No"
  if (Array.isArray(value)) {
    const items = value.map((item) => readValue(item, path, reading)).filter(Boolean)
    return items.join(items.some((item) => item.includes(", ")) ? "\n" : ", ")
  }
  if (!isValues(value)) return ""
  return Object.entries(value)
    .flatMap(([key, inner]) => {
      const text = readValue(inner, [...path, key], reading)
      // In a list, an id says which record the line is for.
      if (typeof inner === "string" && Object.hasOwn(reading.names, inner)) return [text]
      return text && !isBookkeeping(key) ? [`${fieldName(key, reading.table)}: ${text}`] : []
    })
    .join(", ")
}

/** Packs are kept by size, so one that was renamed looks as if it had gone and another had come. */
function pairRenamed(was: AuditValues, is: AuditValues): [AuditValues, AuditValues] {
  const [before, after] = [{ ...was }, { ...is }]
  for (const [oldKey, old] of Object.entries(was)) {
    if (!isValues(old) || !old.id || is[oldKey]) continue
    const [key, renamed] =
      Object.entries(is).find(([, one]) => isValues(one) && one.id === old.id) ?? []
    if (key === undefined || !isValues(renamed)) continue
    before[oldKey] = null
    ;[before[key], after[key]] = changes(old, renamed)
  }
  return [before, after]
}

/** `was` is undefined where the log has no old value. */
function linesOf(was: unknown, is: unknown, path: string[], reading: Reading): AuditChange[] {
  if ([was, is].some(isValues) && [was, is].every((side) => isValues(side) || !side)) {
    const [before, after] = pairRenamed(isValues(was) ? was : {}, isValues(is) ? is : {})
    return Object.keys({ ...before, ...after }).flatMap((key) => {
      if (isBookkeeping(key) || (key === "value" && (after.discount ?? before.discount))) return []
      const old = was === undefined || key === "request" ? undefined : (before[key] ?? null)
      return linesOf(old, after[key] ?? null, [...path, key], reading)
    })
  }
  // A whole record that came or went would otherwise list all that it lacks.
  const isBlank = (side: unknown): boolean =>
    (side ?? "") === "" || (side === "unknown" && path.includes("allergens"))
  const [old, now] = [readValue(was, path, reading), readValue(is, path, reading)]
  if (old + now === "" || (isBlank(was) && isBlank(is))) return []
  const shown = path.filter((key, at) => at === path.length - 1 || !isWrapper(key))
  const field = shown
    .map((key) => (key.match(ID) ? readText(key, [], reading) : fieldName(key, reading.table)))
    .join(" › ")
  return [{ field, was: was === undefined ? null : old, is: now }]
}

/** An entry's values as staff would say them: "400 g › Price", from "£2.40" to "£3.00". */
export function readableChanges(entry: StoredValues, names: Record<string, string>): AuditChange[] {
  const { table, recordId } = entry
  let [was, is] = [entry.oldValues ?? undefined, entry.newValues ?? {}]
  if (was && FULLY_READ.includes(table)) is = { ...is, request: null }
  // The entry lists the records of a bulk action already.
  if (!recordId) is = { ...is, orderIds: null, stops: null, totes: null }
  // A setting is kept under its own name, which the entry gives already.
  const setting = table === "shop_setting" && recordId ? [was?.[recordId], is[recordId]] : []
  if (isValues(setting[0]) && isValues(setting[1])) [was, is] = [setting[0], setting[1]]
  const lines = linesOf(was, is, [], { table, names })
  // A request often repeats what the record shows.
  const changed = lines.filter((line) => line.was !== null)
  return lines.filter(
    (line) =>
      line.was !== null || !changed.some(({ field, is }) => field === line.field && is === line.is),
  )
}
