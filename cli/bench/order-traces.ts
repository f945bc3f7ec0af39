import type pg from "pg"

/** Stands in an id for the eight digits that number a copy. */
export const COPY_MARK = "{{copy}}"

export interface Column {
  name: string
  type: string
}

/** One table's share of what some work left behind, each value as text. */
export interface Trace {
  table: string
  columns: Column[]
  rows: (string | null)[][]
}

interface Table extends Omit<Trace, "rows"> {
  key: string
}

// A key that counts by itself is left out, so that a copy gets the next.
const TABLES = `
  select conrelid::regclass::text as "table",
    (select string_agg(quote_ident(attname), ', ') from pg_attribute where attrelid = conrelid and attnum = any(conkey)) as key,
    (select json_agg(json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod)) order by attnum)
      from pg_attribute where attrelid = conrelid and attnum > 0 and not attisdropped and attgenerated = ''
        and not (attnum = any(conkey) and pg_get_serial_sequence(conrelid::regclass::text, attname) is not null)) as columns
  from pg_constraint where contype = 'p' and connamespace = 'public'::regnamespace order by 1`

const ULID = /(?<![0-9A-Z])([0-9A-Z]{10})([0-9A-Z]{16})(?![0-9A-Z])/g
const ULID_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
const UUID_START = /(?<![0-9a-f])[0-9a-f]{8}(?=(-[0-9a-f]{4}){3}-[0-9a-f]{12})/g
const STRIPE_ID_START = /(?<=(?<![a-z])(cs_test|pi|ch|re|evt)_)[0-9a-f]{8}(?=[0-9a-f]{24})/g

/**
 * Marks each id that was made after `since`. One of Medusa's begins with its time, in base 32, and
 * those of the same length that the shop makes for parcels and refunds sort after all of them.
 */
export function markNewIds(text: string, since: number): string {
  const digits = [...since.toString(32).padStart(10, "0")]
  const first = digits.map((digit) => ULID_DIGITS[parseInt(digit, 32)]).join("")
  return text
    .replace(ULID, (id, time: string, rest: string) =>
      time < first ? id : `00${COPY_MARK}${rest}`,
    )
    .replace(UUID_START, COPY_MARK)
    .replace(STRIPE_ID_START, COPY_MARK)
}

/**
 * Every row that `work` adds and that holds a new id, in whatever table. So no list of an order's
 * tables has to be kept up. Rows about the goods alone, such as their units sold, have no such id.
 */
export async function traceOf(database: pg.Client, work: () => Promise<void>): Promise<Trace[]> {
  const tables = (await database.query<Table>(TABLES)).rows
  const keys = tables.map(({ table, key }) => `select '${table}', row(${key})::text from ${table}`)
  await database.query(`
    create temp table known (place, known_key) as ${keys.join(" union all ")};
    create index on known (place, known_key)`)
  const since = Date.now()
  await work()
  const traces: Trace[] = []
  for (const { table, key, columns } of tables) {
    const added = await database.query<(string | null)[]>({
      rowMode: "array",
      text: `select ${columns.map(({ name }) => `${name}::text`).join(", ")} from ${table} t
        where not exists (select from known where place = '${table}' and known_key = row(${key.replace(/(^|, )/g, "$1t.")})::text)`,
    })
    const rows = added.rows
      .map((row) => row.map((value) => value && markNewIds(value, since)))
      .filter((row) => row.some((value) => value?.includes(COPY_MARK)))
    if (rows.length > 0) traces.push({ table, columns, rows })
  }
  await database.query("drop table known")
  return traces
}
