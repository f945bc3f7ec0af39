import type { Shop } from "./shop"

/** The tables that hold any of these words, in any letter case. */
export async function tablesHolding(shop: Shop, ...words: string[]) {
  const tables = await shop.sql("select tablename from pg_tables where schemaname = 'public'")
  const search = tables.map(
    ({ tablename }) =>
      `select '${tablename}' as found from "${tablename}" t where lower(t::text) like any($1)`,
  )
  const patterns = words.map((word) => `%${word.toLowerCase()}%`)
  return (await shop.sql(search.join(" union "), [patterns])).map(({ found }) => found).sort()
}
