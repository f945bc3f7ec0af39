// What medusa/ takes for granted. If a new Medusa fails one, read the code that relies on it.
// After a change of our own, `npm test -- api medusa-upgrade -u` rewrites the lists.
import { readdirSync, readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { expect, test } from "vitest"
import { medusaTablesIn } from "../../lint/medusa-tables.mjs"
import { shop } from "../support/shop"

const require = createRequire(import.meta.url)
const FOLDER = "backend/src/medusa"
const SOURCES = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((file) => /(?<!\.test)\.ts$/.test(file))
  .map((file) => readFileSync(`${FOLDER}/${file}`, "utf8"))

const asFile = (lines: string[]) => `${lines.join("\n")}\n`

test("Medusa's tables have the columns that our statements name, and need no others", async () => {
  const words = new Set(SOURCES.join().match(/\w+/g))
  // The import's batch holds its tables as a list of names.
  const named = SOURCES.map((source) => source.replace(/^ {2}"(\w+)",$/gm, "from $1"))
  const columns = await shop.sql(
    `select table_name, column_name, udt_name, is_nullable = 'NO' and column_default is null as required
     from information_schema.columns where table_schema = 'public' and table_name = any($1)`,
    [named.flatMap(medusaTablesIn)],
  )
  const relied = columns
    .filter(({ column_name, required }) => required || words.has(column_name))
    .map(
      (each) =>
        `${each.table_name}.${each.column_name} ${each.udt_name}${each.required ? " required" : ""}`,
    )
  await expect(asFile(relied.sort())).toMatchFileSnapshot("medusa-upgrade/columns.txt")
})

// A migration that makes a table afresh drops its triggers without a word.
test("our triggers are on their tables", async () => {
  const triggers = await shop.sql(
    "select tgrelid::regclass::text as watched, tgname from pg_trigger where not tgisinternal and tgenabled = 'O'",
  )
  const lines = triggers.map(({ watched, tgname }) => `${watched} ${tgname}`)
  await expect(asFile(lines.sort())).toMatchFileSnapshot("medusa-upgrade/triggers.txt")
})

test("deleting part of a cart or an order finds what refers to it by an index", async () => {
  const unindexed = await shop.sql(`
    select conname from pg_constraint join pg_class parent on parent.oid = confrelid
    where contype = 'f' and parent.relname ~ '^(cart|order)(_|$)' and not exists (
      select from pg_index where indrelid = conrelid and indkey[0] = conkey[1]
        and coalesce(pg_get_expr(indpred, indrelid), '') not like '%deleted_at%')`)
  expect(unindexed).toEqual([])
})

test("MikroORM still queues flushes as failed-flushes.ts expects", () => {
  const { UnitOfWork } = require("@medusajs/framework/mikro-orm/core")
  expect(String(UnitOfWork.prototype.commit)).toMatch(
    /if \(this\.working\)[^]*this\.flushQueue\.push/,
  )
})
