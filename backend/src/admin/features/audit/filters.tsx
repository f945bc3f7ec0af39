import { Input, Select } from "@medusajs/ui"
import type { ReactElement } from "react"
import { capitalised, nounOf } from "#contracts/audit/nouns"
import { useReply } from "../../lib/use-reply"

export type AuditFilters = Partial<Record<"actor" | "table" | "from" | "to", string>>

// The select cannot hold an empty value.
const ANY = "*"

const byNoun = (a: string, b: string): number => nounOf(a).localeCompare(nounOf(b))

interface FiltersProps {
  filters: AuditFilters
  onChange: (filters: AuditFilters) => void
}

export function Filters({ filters, onChange }: FiltersProps): ReactElement {
  const { data } = useReply("GET /admin/audit/choices", {})
  const set = (name: keyof AuditFilters, value: string): void =>
    onChange(
      Object.fromEntries(Object.entries({ ...filters, [name]: value }).filter(([, kept]) => kept)),
    )
  const select = (
    name: "actor" | "table",
    label: string,
    any: string,
    values: string[] = [],
  ): ReactElement => (
    <div className="min-w-0 flex-1 basis-32">
      <Select
        size="small"
        value={filters[name] ?? ANY}
        onValueChange={(value) => set(name, value === ANY ? "" : value)}
      >
        <Select.Trigger aria-label={label} className="[&>span]:truncate">
          <Select.Value />
        </Select.Trigger>
        <Select.Content>
          <Select.Item value={ANY}>{any}</Select.Item>
          {values.map((value) => (
            <Select.Item key={value} value={value}>
              {name === "table" ? capitalised(nounOf(value)) : value}
            </Select.Item>
          ))}
        </Select.Content>
      </Select>
    </div>
  )
  const day = (name: "from" | "to", label: string): ReactElement => (
    <label className="txt-compact-small text-ui-fg-subtle flex items-center gap-x-2">
      {label}
      <Input
        type="date"
        size="small"
        max="9999-12-31"
        value={filters[name] ?? ""}
        onChange={({ target }) => set(name, target.value)}
      />
    </label>
  )
  return (
    <>
      {select("actor", "Who", "Anyone", data?.actors)}
      {select("table", "Kind of record", "Anything", data?.tables.toSorted(byNoun))}
      {day("from", "From")}
      {day("to", "To")}
    </>
  )
}
