import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { checkStripe } from "#features/checkout"
import { stripeFailureOf } from "#medusa/providers/stripe/failures"
import { describeError } from "#platform/describe-error"
import { environment } from "#platform/environment"
import { keepGoing } from "#platform/keep-going"
import type { Holding } from "#platform/locks"
import { addDays } from "#platform/rules/calendar"
import { londonMoment } from "#platform/rules/london-moment"
import { sql } from "#platform/sql"
import { readOrder, saveOrder } from "../ledger"
import { withOrderLock } from "../order-lock"
import { lateFrom } from "../rules/concerns"
import type { Order, Progress } from "../rules/order"
import { lastDayToSend } from "../rules/stock-holds"
import { followFirst, leadAdditions } from "./additions"
import { copyToMedusa } from "./copy-to-medusa"
import { settleWithStripe } from "./stripe"
import { tellOwner, writeUp } from "./write-up"

type Fault = NonNullable<Progress["fault"]>
type Follower = (container: Holding<"order-books">, order: Order) => Promise<void>

/** Each works from what is stored and is safe to repeat. One that fails does not hold up the others. */
const FOLLOWERS: [Fault["part"], Follower][] = [
  ["additions", followFirst],
  ["stripe", settleWithStripe],
  ["medusa", copyToMedusa],
  ["papers", writeUp],
  [
    "additions",
    (container, order) => leadAdditions(container, order, (id) => followOrderById(container, id)),
  ],
]

/** In multiples of SWEEP_SECONDS. */
const LONGEST_WAIT = 15

function nextLook(order: Order): Date | null {
  const { fault } = order.progress
  const { page } = order.state
  const now = Date.now()
  const sweepMs = environment().SWEEP_SECONDS * 1000
  if (fault) return new Date(now + sweepMs * Math.min(2 ** (fault.tries - 1) - 1, LONGEST_WAIT))
  // As for a checkout: a quarter of the time for which nothing has happened.
  if (page) return new Date(now + (now - Date.parse(page.at)) / 4)
  const lastDay = lastDayToSend(order)
  const moments = [lateFrom(order), lastDay ? londonMoment(addDays(lastDay, 1), "00:00") : null]
  const ahead = moments.flatMap((moment) =>
    moment && moment.getTime() > now ? moment.getTime() : [],
  )
  return ahead.length > 0 ? new Date(Math.min(...ahead)) : null
}

function faultOf(order: Order, part: Fault["part"], error: unknown): Fault {
  const atStripe = stripeFailureOf(error)
  const earlier = order.progress.fault
  return {
    part,
    cause: atStripe?.cause ?? describeError(error).slice(0, 300).replace(/\.$/, ""),
    lasting: atStripe?.refused ?? false,
    since: earlier?.since ?? new Date().toISOString(),
    tries: (earlier?.tries ?? 0) + 1,
  }
}

/** Brings Stripe, Medusa, the documents, the points and the e-mails into line with the ledger. */
export async function followOrder(container: Holding<"order-books">, found: Order): Promise<Order> {
  let order = found
  let fault: Fault | null = null
  for (const [part, follow] of order.sale.source === "demo" ? [] : FOLLOWERS) {
    try {
      await follow(container, order)
    } catch (error) {
      // What is in memory may be ahead of what was stored.
      order = await readOrder(container, order.id)
      const met = faultOf(order, part, error)
      fault ??= met
      container
        .resolve(ContainerRegistrationKeys.LOGGER)
        .warn(`Order ${order.number} will be followed again (${part}): ${met.cause}`)
      if (stripeFailureOf(error)?.isOfKey) await checkStripe(container)
    }
  }
  order.progress.fault = fault
  await tellOwner(container, order)
  await saveOrder(container, order, nextLook(order))
  return order
}

export function followOrderById(container: MedusaContainer, id: string): Promise<Order> {
  return withOrderLock(container, id, async (container) =>
    followOrder(container, await readOrder(container, id)),
  )
}

/** Finishes what a crash or an outage cut short, each order apart from the rest. */
export async function followDueOrders(container: MedusaContainer): Promise<void> {
  const due = await sql<{ id: string }>(
    container,
    "select order_id as id from order_record where follow_at <= :now order by follow_at",
    { now: new Date() },
  )
  for (const { id } of due)
    await keepGoing(container, `follow order ${id}`, followOrderById(container, id))
}
