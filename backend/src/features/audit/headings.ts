import type { MedusaContainer } from "@medusajs/framework/types"
import { readRecordNames } from "#medusa/tables/record-names"
import { sql } from "#platform/sql"
import { RECORD_KINDS } from "./audited-records"
import { type Headed, headingOf, idsToName } from "./rules/heading"
import { idsIn } from "./rules/ids"

/** The end of a `with`, which stores `:headings`. */
export const STORE_HEADINGS = `
  headings as (
    select * from jsonb_to_recordset(:headings) as h(id text, subjects jsonb, names jsonb, words text, mentions text[])
  ), mentions as (
    insert into audit_mention (record_id, entry_id) select unnest(mentions), id from headings
  )
  insert into audit_heading (id, subjects, names, words) select id, subjects, names, words from headings`

/** As JSON, for `STORE_HEADINGS`. */
export async function headingsOf(container: MedusaContainer, entries: Headed[]): Promise<string> {
  const records = await readRecordNames(container, entries.flatMap(idsToName))
  return JSON.stringify(entries.map((entry) => headingOf(entry, records)))
}

const BATCH = 2000

/** A deleted video or article leaves no row, but its last entry holds its title. */
async function readLastNames(container: MedusaContainer): Promise<Map<string, string>> {
  const tables = [...RECORD_KINDS.values()].flatMap((kind) => (kind.impersonal ? kind.table : []))
  const rows = await sql<{ id: string; name: string }>(
    container,
    `select record_id as id, coalesce(old_values ->> 'title', old_values ->> 'name') as name
     from audit_entry where action ^@ 'delete_' and new_values is null and table_name = any(:tables)`,
    { tables },
  )
  return new Map(rows.flatMap(({ id, name }) => (name ? [[id, name]] : [])))
}

/** Gives names to the entries that have none, from their records as they are now. */
export async function nameOldEntries(container: MedusaContainer): Promise<void> {
  const lastNames = await readLastNames(container)
  for (let after: string | undefined = ""; after !== undefined;) {
    const batch: Omit<Headed, "actedOn" | "touched" | "lastName">[] = await sql(
      container,
      `select id, action, table_name as "table", record_id as "recordId", old_values as "oldValues", new_values as "newValues"
       from audit_entry e where id > :after and not exists (select from audit_heading where id = e.id and id > :after)
       order by id limit ${BATCH}`,
      { after },
    )
    const entries = batch.map((entry) => ({
      ...entry,
      actedOn: idsIn(entry.recordId ? entry.newValues?.request : entry.newValues),
      touched: [],
      lastName: lastNames.get(entry.recordId ?? "") ?? null,
    }))
    await sql(container, `with ${STORE_HEADINGS}`, {
      headings: await headingsOf(container, entries),
    })
    after = batch[BATCH - 1]?.id
  }
}
