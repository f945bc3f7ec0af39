import { setTimeout as sleep } from "node:timers/promises"
import type pg from "pg"
import { MAIL_CONTENT_DAYS } from "../../backend/src/contracts/mail/message"
import { Failure } from "../failure"
import { connect, type Target, whilePaused } from "./bench-shop"
import { atOnce } from "./load"
import { type Column, COPY_MARK, type Trace, traceOf } from "./order-traces"
import { awaitRecords } from "./orders"
import { crowdOf } from "./shopper"
import { pickAndDispatch, signIn } from "./staff"

/** The lines of each order that is copied. Even these make a database of 5 GB. */
const MODELS = [2, 3, 3, 4, 4, 5, 6, 13]
const OPEN_ORDERS = 4
const DAYS = 3 * 365
/** Numbers that run on from one order to the next. */
const COUNTING = ["display_id", "sequence"]

const UNSETTLED = `
  select from outgoing_mail where status = 'waiting'
  union all select from order_record where follow_at < now() + interval '1 minute'`

// The copies' goods were received as well as sold, so every batch still holds the sum of its movements.
const BALANCE = `
  insert into stock_movement (item_id, batch_id, quantity, reason, created_at)
  select item_id, id, quantity - moved, 'received', now() - interval '${DAYS} days' from stock_batch
  join (select batch_id as id, sum(quantity) as moved from stock_movement group by 1) movements using (id)
  where moved <> quantity;
  update units_sold set units = sold.units
  from (select product_id, sum(units) as units from units_in_order group by 1) sold
  where sold.product_id = units_sold.product_id;
  select setval(pg_get_serial_sequence('"order"', 'display_id'), max(display_id)) from "order"`

/** Places a few orders that stay open, and a few that are picked, sent and delivered. Gives the rows of those. */
export async function tradeBriefly(target: Target): Promise<Trace[]> {
  const [crowd, ask] = [await crowdOf(target), await signIn(target)]
  const place = async (lines?: number): Promise<string> => {
    const shoppers = await crowd(1, lines)
    for (const shopper of shoppers) await shopper.buy()
    return (await awaitRecords(target, shoppers)).join()
  }
  const settle = async (): Promise<void> => {
    for (let tries = 0; (await target.database.query(UNSETTLED)).rowCount; tries++) {
      if (tries > 900) throw new Failure("The shop has not finished with its orders")
      await sleep(100)
    }
  }
  for (let open = 0; open < OPEN_ORDERS; open++) await place()
  await settle()
  return traceOf(target.database, async () => {
    for (const lines of MODELS) {
      const id = await place(lines)
      await pickAndDispatch(ask, id)
      await ask("POST /admin/shop-orders/:id", { id, input: { status: "Delivered" } })
    }
    await settle()
  })
}

function copyingSql({ table, columns, rows }: Trace, copies: number): string {
  const isMarked = (at: number): boolean => rows.some((row) => row[at]?.includes(COPY_MARK))
  const copied = ({ name, type }: Column, at: number): string => {
    if (type.startsWith("timestamp")) return `${name} - age`
    if (COUNTING.includes(name)) return `${name} + number * ${MODELS.length}`
    const value = isMarked(at) ? `replace(${name}, '${COPY_MARK}', mark)::${type}` : name
    // As the sweep would have left it.
    if (table === "outgoing_mail" && name === "content")
      return `case when age < interval '${MAIL_CONTENT_DAYS - 1} days' then ${value} end`
    return value
  }
  const read = ({ name, type }: Column, at: number): string =>
    `(value ->> ${at})::${isMarked(at) ? "text" : type} as ${name}`
  // Medusa deletes the record of a workflow's run after a few days.
  const kept =
    table === "workflow_execution" ? "age < retention_time * interval '1 second'" : "true"
  return `
    with model as materialized (select ${columns.map(read).join(", ")} from jsonb_array_elements($1))
    insert into ${table} (${columns.map(({ name }) => name).join(", ")})
    select copy.* from (
      select number, lpad(number::text, 8, '0') as mark, (${copies} + 1 - number) * interval '${DAYS} days' / ${copies} as age
      from generate_series(1, ${copies}) number offset 0
    ) numbered, lateral (select ${columns.map(copied).join(", ")} from model where ${kept} offset 0) copy`
}

/** Copies the traced orders over three years, under new ids and numbers, until there are `orders` more. */
export async function fillHistory(target: Target, traces: Trace[], orders: number): Promise<void> {
  console.error(`• Giving it ${orders} past orders`)
  const copies = Math.ceil(orders / MODELS.length)
  const largestFirst = traces.toSorted((a, b) => b.rows.length - a.rows.length)
  const inEachTable = (
    work: (database: pg.Client, trace: Trace) => Promise<unknown>,
  ): Promise<void> =>
    atOnce(2, largestFirst, async (trace) => {
      const database = await connect(target.databaseUrl)
      await work(database, trace).finally(() => database.end())
    })
  await whilePaused(target, async () => {
    await inEachTable(async (database, trace) => {
      // With the triggers off, since the rows that they write are copied too.
      await database.query("set session_replication_role = replica")
      await database.query(copyingSql(trace, copies), [JSON.stringify(trace.rows)])
    })
    await target.database.query(BALANCE)
  })
  // As autovacuum would have done over the years. It can finish only once no older transaction is open.
  await inEachTable((database, { table }) => database.query(`vacuum analyze ${table}`))
  await target.database.query("checkpoint")
}
