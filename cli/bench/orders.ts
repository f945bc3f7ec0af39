import { setTimeout as sleep } from "node:timers/promises"
import { Failure } from "../failure"
import type { Target } from "./bench-shop"
import { atOnce, median, millisecondsOf, rounded } from "./load"
import { crowdOf, type Shopper } from "./shopper"

export interface OrderFigures {
  ordersPerMinute: number
  /** The median from the checkout page to a recorded order, with nobody else in the shop. */
  checkoutMs: number
  /** The longest that anyone in a crowd coming back from paying waits for a page. */
  returnSeconds: number
  /** And until the last of them is shown their order. */
  confirmedSeconds: number
}

interface Stored {
  id: string
  email: string
  isRecorded: boolean
  lines: number
}

const CLIENTS = 16
const USUAL_SIZES = { returning: 30, alone: 7, rush: 80 }
const PATIENCE_MS = 60_000

const ORDERS = `
  select id, email, exists (select from issued_document where id = o.id) and exists (
      select from order_payment_collection link join payment using (payment_collection_id)
      where link.order_id = o.id and captured_at is not null) as "isRecorded",
    (select count(distinct item_id)::int from order_item where order_id = o.id and deleted_at is null) as lines
  from "order" o where email = any($1)`

/** The shoppers' orders, once all are captured and invoiced. It fails unless each has exactly one. */
export async function awaitRecords({ database }: Target, shoppers: Shopper[]): Promise<string[]> {
  const ordered = new Map(shoppers.map(({ email, lines }) => [email, lines]))
  const deadline = Date.now() + PATIENCE_MS
  for (;;) {
    const { rows } = await database.query<Stored>(ORDERS, [[...ordered.keys()]])
    const whole = rows.filter(
      (order) => order.isRecorded && order.lines === ordered.get(order.email),
    ).length
    if (whole === shoppers.length && rows.length === whole) return rows.map(({ id }) => id)
    if (rows.length > shoppers.length || Date.now() > deadline)
      throw new Failure(
        `${shoppers.length} shoppers paid. There are ${rows.length} orders, of which ${whole} are whole, captured and invoiced.`,
      )
    await sleep(20)
  }
}

/** They press the payment page's button together, and each is sent straight back. */
async function timeReturns(
  shoppers: Shopper[],
): Promise<Pick<OrderFigures, "returnSeconds" | "confirmedSeconds">> {
  await atOnce(CLIENTS, shoppers, (shopper) => shopper.reachPayment())
  const waits: number[] = []
  const comeBack = async (shopper: Shopper): Promise<void> => {
    await shopper.pay()
    const began = performance.now()
    const isShown = await shopper.comeBack()
    waits.push(performance.now() - began)
    if (!isShown) await shopper.awaitOrder()
  }
  const confirmedMs = await millisecondsOf(() => Promise.all(shoppers.map(comeBack)))
  return {
    returnSeconds: rounded(Math.max(...waits) / 1000),
    confirmedSeconds: rounded(confirmedMs / 1000),
  }
}

/** Paid 30-line orders, from carts that are filled before any clock starts. */
export async function measureOrders(target: Target, sizes = USUAL_SIZES): Promise<OrderFigures> {
  console.error("• Measuring orders")
  const crowd = await crowdOf(target)
  const timeBuying = (shoppers: Shopper[]): Promise<number> =>
    millisecondsOf(async () => {
      await atOnce(CLIENTS, shoppers, (shopper) => shopper.buy())
      await awaitRecords(target, shoppers)
    })
  const [alone, returning] = [await crowd(sizes.alone), await crowd(sizes.returning)]
  const rush = await crowd(sizes.rush)

  // Unmeasured, since a process loads much of its code for its first order.
  await timeBuying(await crowd(2))
  const times: number[] = []
  for (const shopper of alone) times.push(await timeBuying([shopper]))
  const returns = await timeReturns(returning)
  await awaitRecords(target, returning)
  const rushMs = await timeBuying(rush)
  await awaitRecords(target, [...alone, ...returning, ...rush])
  return {
    ordersPerMinute: Math.round((rush.length * 60_000) / rushMs),
    checkoutMs: Math.round(median(times)),
    ...returns,
  }
}
