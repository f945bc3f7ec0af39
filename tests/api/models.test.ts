import { readdirSync } from "node:fs"
import path from "node:path"
import { MikroORM } from "@medusajs/framework/mikro-orm/postgresql"
import { DmlEntity, toMikroOrmEntities } from "@medusajs/framework/utils"
import pg from "pg"
import { afterAll, beforeAll, expect, test } from "vitest"
import { medusaTablesIn } from "../../lint/medusa-tables.mjs"
import { shop } from "../support/shop"

const FEATURES = path.resolve("backend/src/features")

/** What the migrations make and a model has no words for, beside the nearest thing that it can say. */
const APPROXIMATED = {
  "catalogue_change.id int8 required": "catalogue_change.id int4 required",
  "catalogue_change.transaction_id xid8 required": "catalogue_change.transaction_id text required",
  "order_record.pack_pence _int4 required": "order_record.pack_pence _text required",
  "order_record.pack_units _int4 required": "order_record.pack_units _text required",
  "order_record.pack_vat _int4 required": "order_record.pack_vat _text required",
  "outgoing_mail.content json": "outgoing_mail.content jsonb",
  "stock_batch.quantity numeric required": "stock_batch.quantity int4 required",
  "stock_movement.id int8 required": "stock_movement.id int4 required",
  "stock_movement.quantity numeric required": "stock_movement.quantity int4 required",
  "units_in_order.units numeric required": "units_in_order.units int4 required",
  "units_sold.units numeric required": "units_sold.units int4 required",
}

// A model cannot hold a default that is worked out, or a foreign key in its primary key.
const FACTS = `
  select table_name || '.' || column_name || ' ' || udt_name || case when is_nullable = 'NO' then ' required' else '' end
    || case when column_default ~ '^(true|false|\\d+|''\\w+''::text)$' then ' = ' || column_default else '' end as fact
  from information_schema.columns where table_schema = $1 and table_name = any($2) 
  union all
  select relname || ' ' || pg_get_constraintdef(c.oid) from pg_constraint c join pg_class t on t.oid = conrelid
  where connamespace = $1::text::regnamespace and relname = any($2) and contype in ('p', 'c', 'f')
    and not (contype = 'f' and conkey <@ (select conkey from pg_constraint where conrelid = t.oid and contype = 'p'))
  union all
  select tablename || regexp_replace(indexdef, '^CREATE( UNIQUE)? INDEX .* USING', '\\1 INDEX') from pg_indexes
  where schemaname = $1 and tablename = any($2) and indexname not like '%_pkey'`

/** Medusa adds indexes of its own to a model, and a clause on deleted_at to each partial one. */
function plainly(fact: string) {
  if (/^\w+ INDEX btree \(\w+\) WHERE \(deleted_at IS NULL\)$/.test(fact)) return []
  return (APPROXIMATED[fact] ?? fact)
    .replace(/ AND \(deleted_at IS NULL\)| ON UPDATE CASCADE|public\.|modelled\./g, "")
    .replace(/(?<=WHERE .*)([()]|::numeric)/g, "")
}

const database = new pg.Client(shop.running.databaseUrl)
let tables: string[]

beforeAll(async () => {
  const files = readdirSync(FEATURES, { recursive: true, encoding: "utf8" }).filter((file) =>
    /module\/models\/.+\.ts$/.test(file),
  )
  const exported = await Promise.all(files.map((file) => import(path.join(FEATURES, file))))
  const models = exported.flatMap(Object.values).filter(DmlEntity.isDmlEntity)
  tables = models.map((model) => model.parse().tableName)
  const orm = await MikroORM.init({
    entities: toMikroOrmEntities(models),
    clientUrl: shop.running.databaseUrl,
    connect: false,
  })
  const creation = await orm.schema.getCreateSchemaSQL({ wrap: false })
  await orm.close()
  await database.connect()
  // Never committed.
  await database.query(
    `begin; create schema modelled; set local search_path = modelled; ${creation}`,
  )
})
afterAll(() => database.end())

test("every table of ours has a model", async () => {
  const { rows } = await database.query(
    "select tablename from pg_tables where schemaname = 'public' and tablename <> all($1)",
    [tables],
  )
  const unknown = rows
    .map(({ tablename }) => tablename)
    .filter((name) => medusaTablesIn(`from ${name}`).length === 0)
  // Each records what has been migrated, before any module is loaded.
  expect(unknown.sort()).toEqual([
    "link_module_migrations",
    "migrated_sources",
    "mikro_orm_migrations",
    "script_migrations",
  ])
})

test("the models and the migrations make the same columns, constraints and indexes", async () => {
  const factsOf = async (schema: string) =>
    (await database.query(FACTS, [schema, tables])).rows.flatMap(({ fact }) => plainly(fact))
  const [migrated, modelled] = [await factsOf("public"), await factsOf("modelled")]
  expect(migrated).toContain("product_review UNIQUE INDEX btree (account_id, product_id)")
  expect(
    {
      onlyInMigrations: migrated.filter((fact) => !modelled.includes(fact)),
      onlyInModels: modelled.filter((fact) => !migrated.includes(fact)),
    },
    "Write a migration, or correct the model: see docs/adding-a-feature.md#tables",
  ).toEqual({ onlyInMigrations: [], onlyInModels: [] })
})
