import type { Clash } from "#contracts/common/edit"
import { formatPence } from "#contracts/common/money"
import { type Contest, isFields } from "./rules/merge"
import { digest } from "./tokens"

export interface Wording {
  /** The form's label for each field whose own name would not do. */
  labels?: Record<string, string>
  /** What to show in place of a stored value, such as a category's name for its id. */
  titles?: Record<string, string>
}

function labelOf(name: string, { labels = {} }: Wording): string {
  const words = name.replace(/(Pence|Id)$/, "").replace(/(?<=[a-z])[A-Z]/g, " $&")
  return labels[name] ?? words.charAt(0).toUpperCase() + words.slice(1).toLowerCase()
}

function inWords(value: unknown, name: string, wording: Wording, separator = "\n"): string {
  if (value === undefined) return "(removed)"
  if (typeof value === "boolean") return value ? "Yes" : "No"
  if (typeof value === "number") return name.endsWith("Pence") ? formatPence(value) : String(value)
  if (typeof value === "string" && value)
    return new Map(Object.entries(wording.titles ?? {})).get(value) ?? value
  const parts = isFields(value)
    ? Object.entries(value)
        .filter(([field]) => field !== "id")
        .map(([field, part]) => `${labelOf(field, wording)}: ${inWords(part, field, wording)}`)
    : (Array.isArray(value) ? value : []).map((part) => inWords(part, name, wording, ", "))
  return parts.join(separator) || "(empty)"
}

export function describeClash(
  { path, entry, theirs, isPassage }: Contest,
  wording: Wording,
): Clash {
  const name = path.findLast((step) => typeof step === "string") ?? ""
  const title = isFields(entry) ? (entry.name ?? entry.title ?? entry.size) : ""
  const isTitle = ["name", "title", "size"].includes(name)
  const of = title && typeof title === "string" && !isTitle ? ` (${title})` : ""
  return {
    id: digest(JSON.stringify([path, theirs])),
    label: (isPassage ? "Part of " : "") + labelOf(name, wording) + of,
    theirs: inWords(theirs, name, wording),
  }
}
