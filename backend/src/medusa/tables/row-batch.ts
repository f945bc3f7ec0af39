import type { MedusaContainer } from "@medusajs/framework/types"
import {
  ContainerRegistrationKeys,
  InventoryItemWorkflowEvents,
  InventoryLevelWorkflowEvents,
  ProductOptionWorkflowEvents,
  ProductVariantWorkflowEvents,
  ProductWorkflowEvents,
} from "@medusajs/framework/utils"
import { sql } from "#platform/sql"
import type { Transaction } from "../transaction"

/** Medusa's tables, each after those that it refers to. */
const TABLES = [
  "product",
  "image",
  "product_category_product",
  "product_tags",
  "product_sales_channel",
  "product_shipping_profile",
  "product_option",
  "product_option_value",
  "product_product_option",
  "product_product_option_value",
  "product_variant",
  "product_variant_option",
  "price_set",
  "price",
  "product_variant_price_set",
  "inventory_item",
  "inventory_level",
  "product_variant_inventory_item",
] as const

type Table = (typeof TABLES)[number]
type Row = Record<string, unknown>
type Verb = keyof typeof STATEMENTS

const EVENTS: Partial<Record<Table, Record<"CREATED" | "UPDATED", string>>> = {
  product: ProductWorkflowEvents,
  product_option: ProductOptionWorkflowEvents,
  product_variant: ProductVariantWorkflowEvents,
  inventory_item: InventoryItemWorkflowEvents,
  inventory_level: InventoryLevelWorkflowEvents,
}

const PRECISION = 20

/** These are applied to the stored value, so that an edit made meanwhile is kept. */
const MERGED: Record<string, string> = {
  metadata: `(select jsonb_object_agg(key, value)
    from jsonb_each(coalesce(held.metadata, '{}') || given.metadata) where value <> 'null')`,
}

function given(table: Table): string {
  return `jsonb_populate_recordset(cast(null as ${table}), :rows) as given`
}

const STATEMENTS = {
  remove: (table: Table, columns: string[]): string =>
    `delete from ${table} as held using ${given(table)}
     where ${columns.map((name) => `held.${name} = given.${name}`).join(" and ")}`,
  update: (table: Table, columns: string[]): string =>
    `update ${table} as held
     set ${columns.flatMap((name) => (name === "id" ? [] : `${name} = ${MERGED[name] ?? `given.${name}`}, `)).join("")}
       updated_at = now()
     from ${given(table)} where held.id = given.id`,
  insert: (table: Table, columns: string[]): string =>
    `insert into ${table} (${columns.join()}) select ${columns.join()} from ${given(table)}`,
}

/** Medusa stores each amount twice: as a number, and exactly. */
export function amount(column: string, value: number): Row {
  return { [column]: value, [`raw_${column}`]: { value: String(value), precision: PRECISION } }
}

/**
 * Rows that are written together or not at all. Medusa's workflows commit module by module, so a
 * backend killed during one would leave products with no price or stock.
 */
export class RowBatch {
  private readonly groups = new Map<
    string,
    { verb: Verb; table: Table; columns: string[]; rows: Row[] }
  >()

  /** Columns that are `undefined` are left out. */
  add(verb: Verb, table: Table, row: Row): void {
    const columns = Object.keys(row).filter((name) => row[name] !== undefined)
    const key = [verb, table, ...columns].join()
    const group = this.groups.get(key) ?? { verb, table, columns, rows: [] }
    group.rows.push(row)
    this.groups.set(key, group)
  }

  async write(tx: Transaction): Promise<void> {
    const verbs = Object.keys(STATEMENTS)
    const groups = [...this.groups.values()].sort(
      (a, b) =>
        TABLES.indexOf(a.table) - TABLES.indexOf(b.table) ||
        verbs.indexOf(a.verb) - verbs.indexOf(b.verb),
    )
    for (const { verb, table, columns, rows } of groups) {
      await sql(tx.container, STATEMENTS[verb](table, columns), { rows: JSON.stringify(rows) })
      const event = EVENTS[table]?.[verb === "insert" ? "CREATED" : "UPDATED"]
      if (event) for (const { id } of rows) tx.emit(event, { id })
    }
  }
}

/** Tables that have just grown would otherwise be read as if they were still small. */
export async function refreshStatistics(container: MedusaContainer): Promise<void> {
  await container.resolve(ContainerRegistrationKeys.PG_CONNECTION).raw(`analyze ${TABLES.join()}`)
}
