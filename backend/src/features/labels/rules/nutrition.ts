import type { NutritionRow } from "#contracts/labels/food-label"

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value)
}

function toRow(label: unknown, value: unknown): NutritionRow | null {
  if (typeof label !== "string" || !label.trim()) return null
  if (typeof value !== "string" && typeof value !== "number") return null
  return { label: label.trim(), value: String(value).trim() }
}

function rowsOfJson(text: string): (NutritionRow | null)[] {
  try {
    const parsed: unknown = JSON.parse(text)
    if (!Array.isArray(parsed)) {
      return Object.entries(parsed as object).map(([label, value]) => toRow(label, value))
    }
    return parsed.map((row) => (isRecord(row) ? toRow(row.label ?? row.name, row.value) : null))
  } catch {
    return [null]
  }
}

function rowsOfLines(text: string): (NutritionRow | null)[] {
  return text
    .split(/[\r\n]+|[;|](?=[^:;|]*:)/)
    .filter((line) => line.trim())
    .map((line) => {
      const colon = line.search(/[:：]/)
      return colon < 0 ? null : toRow(line.slice(0, colon), line.slice(colon + 1))
    })
}

/** From a JSON object, a JSON list of rows, or "label: value" lines. Null if it is none of them. */
export function readNutrition(text: string): NutritionRow[] | null {
  const rows = /^\s*[[{]/.test(text) ? rowsOfJson(text) : rowsOfLines(text)
  return rows.every((row) => row !== null) ? rows : null
}
