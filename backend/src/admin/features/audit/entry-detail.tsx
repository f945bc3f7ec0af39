import type { ReactElement } from "react"
import type { AuditRow } from "#contracts/audit/entry"

/** Nested values become one line each, such as "variants › 500 ml › prices". */
function flatten(value: unknown, path: string[] = []): [string, string][] {
  if (value === null) return []
  if (typeof value === "object" && !Array.isArray(value)) {
    return Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...path, key]))
  }
  const items: unknown[] = Array.isArray(value) ? value : [value]
  const text = items.map((item) => (typeof item === "string" ? item : JSON.stringify(item)))
  return [[path.join(" › "), text.join(", ")]]
}

const LINE = "grid grid-cols-3 gap-x-4 py-1.5"

export function EntryDetail(entry: AuditRow): ReactElement {
  const [before, after] = [new Map(flatten(entry.oldValues)), new Map(flatten(entry.newValues))]
  const fields = [...new Set([...before.keys(), ...after.keys()])]
  return (
    <div className="bg-ui-bg-subtle space-y-3 px-6 py-4 [overflow-wrap:anywhere]">
      {fields.length > 0 && (
        <div role="table" aria-label="Changes" className="divide-y">
          <div role="row" className={`${LINE} font-medium`}>
            {["Field", "Old value", "New value"].map((heading) => (
              <span key={heading} role="columnheader">
                {heading}
              </span>
            ))}
          </div>
          {fields.map((field) => (
            <div key={field} role="row" className={LINE}>
              <span role="rowheader">{field}</span>
              <span role="cell">{before.get(field) || "–"}</span>
              <span role="cell" className="text-ui-fg-base">
                {after.get(field) || "–"}
              </span>
            </div>
          ))}
        </div>
      )}
      <p>
        Record: {entry.recordId ?? "none"}
        <br />
        Browser: {entry.userAgent || "not given"}
      </p>
    </div>
  )
}
