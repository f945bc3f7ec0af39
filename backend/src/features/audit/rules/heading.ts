import type { NamedRecord } from "#contracts/audit/entry"
import { idsIn, orderMention } from "./ids"
import { readableChanges, type StoredValues } from "./readable-changes"
import { SETTING_KIND, settingName, type StoredSubject } from "./subjects"
import { titleOf } from "./titles"
import { shorten } from "./values"

export interface Headed extends StoredValues {
  id: string
  action: string
  /** The ids of what was acted on, besides `recordId`. */
  actedOn: string[]
  /** Those of any other records that it touched, which the values may have been too long to keep. */
  touched: string[]
  /** For a record of which nothing is left. */
  lastName: string | null
}

export interface Heading {
  id: string
  subjects: StoredSubject[]
  names: Record<string, string>
  words: string
  mentions: string[]
}

/** What an action on several records, or on part of one, is said to have changed. */
const SHOWN_KINDS = ["order", "product", "product_variant", "customer", "article", "video"]

export function idsToName(entry: Headed): string[] {
  const { recordId, actedOn, touched, oldValues, newValues } = entry
  return [...(recordId ? [recordId] : []), ...actedOn, ...touched, ...idsIn([oldValues, newValues])]
}

function subjectsOf(entry: Headed, records: Map<string, NamedRecord>): StoredSubject[] {
  const { table, recordId, lastName } = entry
  if (recordId && table === SETTING_KIND)
    return [{ kind: table, id: recordId, name: settingName(recordId) }]
  const own = recordId ? records.get(recordId) : undefined
  const others = entry.actedOn
    .flatMap((id) => records.get(id) ?? [])
    .filter(({ kind }) => SHOWN_KINDS.includes(kind))
    // A product's changes name its packs.
    .filter(({ productId }) => own?.kind !== "product" || productId !== own.id)
  const named = [
    ...new Map([...(own ? [own] : []), ...others].map((one) => [one.id, one])).values(),
  ]
  return [
    ...(recordId && !own && lastName
      ? [{ kind: table, id: recordId, name: shorten(lastName) }]
      : []),
    ...named.map(({ kind, id, name, isPersonal }) => ({
      kind,
      id,
      name: isPersonal || name === null ? null : shorten(name),
    })),
  ]
}

function textIn(value: unknown): string[] {
  if (typeof value === "string" || typeof value === "number") return [String(value)]
  if (Array.isArray(value)) return value.flatMap(textIn)
  return Object.entries(value ?? {}).flatMap(([key, inner]) => [key, ...textIn(inner)])
}

/** Names an entry from the records as they are now. Nothing personal goes in, as it is kept for ever. */
export function headingOf(entry: Headed, records: Map<string, NamedRecord>): Heading {
  const ids = idsToName(entry)
  const found = ids.flatMap((id) => records.get(id) ?? [])
  const names = Object.fromEntries(
    idsIn([entry.oldValues, entry.newValues]).flatMap((id) => {
      const { name, isPersonal } = records.get(id) ?? {}
      return name && !isPersonal ? [[id, shorten(name)]] : []
    }),
  )
  const subjects = subjectsOf(entry, records)
  const changes = readableChanges(entry, names)
  const text = textIn([
    [
      entry.action,
      titleOf(entry.action, changes),
      entry.recordId,
      entry.oldValues,
      entry.newValues,
    ],
    subjects.map(({ name }) => name),
    changes.map(({ field, was, is }) => [field, was, is]),
  ])
  const mentions = found.flatMap(({ kind, id, name, productId }) => [
    id,
    productId,
    kind === "order" ? orderMention(name ?? "") : null,
  ])
  return {
    id: entry.id,
    subjects,
    names,
    words: [...new Set(text.join(" ").toLowerCase().split(/\s+/))].join(" "),
    mentions: [...new Set([entry.recordId, ...mentions])].filter((id) => id !== null),
  }
}
