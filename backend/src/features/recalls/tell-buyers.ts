import type { MedusaContainer } from "@medusajs/framework/types"
import { letterhead, queueMail } from "#features/mail"
import { changeOrder, noticesOf, readOrders, refundRecalled, signedPathOf } from "#features/orders"
import { keepGoing } from "#platform/keep-going"
import { sql } from "#platform/sql"
import { type RecalledOrder, recallMail } from "./rules/recall-mail"
import { readRecall } from "./stored-recall"

/** The sweep sees to the rest. */
const WHILE_STAFF_WAIT = { mails: 200, refunds: 10 }

/** Of the order `o` and the line `l`. Hashed, because the outbox keeps a key after it has erased the address. */
export const MAIL_KEY = "'recall:' || l.recall_id || ':' || md5(lower(o.email))"

const ASK = `
  with asked as (
    update recall set told_at = coalesce(told_at, now()), teller_id = :authorId,
      refunded_at = coalesce(refunded_at, case when :refund then now() end)
    where id = :id returning id)
  update recall_line l set mail_due = o.email <> '', refund_due = refund_due or :refund
  from order_record o where o.sale_id = l.sale_id and o.source <> 'demo' and recall_id in (select id from asked)`

const MAILS_DUE = `
  select l.recall_id as "recallId", ${MAIL_KEY} as key, min(o.email) as "to",
    array_agg(distinct o.order_id) as "orderIds", array_agg(distinct o.sale_id) as "saleIds",
    array_agg(o.order_id) filter (where certainty = 'sure') as "sureIds"
  from recall_line l join order_record o using (sale_id) where mail_due group by 1, 2 limit :limit`

const REFUNDS_DUE = `
  select distinct l.recall_id as "recallId", o.order_id as "orderId", sale_id as "saleId", teller_id as "authorId"
  from recall_line l join order_record o using (sale_id) join recall on recall.id = l.recall_id
  where refund_due limit :limit`

interface DueMail {
  recallId: string
  key: string
  to: string
  orderIds: string[]
  saleIds: string[]
  sureIds: string[] | null
}

function markDone(
  container: MedusaContainer,
  column: "mail_due" | "refund_due",
  recallId: string,
  saleIds: string[],
): Promise<unknown> {
  return sql(
    container,
    `update recall_line set ${column} = false where recall_id = :recallId and sale_id = any(:saleIds)`,
    { recallId, saleIds },
  )
}

/** One to each address, however many orders it has. The key stops a second. */
async function mailBuyers(container: MedusaContainer, limit: number | null): Promise<void> {
  const due = await sql<DueMail>(container, MAILS_DUE, { limit })
  const head = letterhead()
  for (const id of new Set(due.map(({ recallId }) => recallId))) {
    const recall = await readRecall(container, id)
    for (const { key, to, orderIds, saleIds, sureIds } of due.filter(
      (each) => each.recallId === id,
    )) {
      const orders = (await readOrders(container, orderIds)).map((order): RecalledOrder => {
        const wasSent = noticesOf(order).some((notice) => notice.id === id && notice.sent)
        const certainty = sureIds?.includes(order.id) ? "sure" : "maybe"
        const link = head.origin + signedPathOf(order)
        return { number: order.number, link, outcome: wasSent ? certainty : "unsent" }
      })
      const message = recallMail(head, recall, orders, recall.refundedAt !== null)
      if (to) await queueMail(container, { key, to, message })
      await markDone(container, "mail_due", id, saleIds)
    }
  }
}

async function refundBuyers(container: MedusaContainer, limit: number | null): Promise<void> {
  type Due = Record<"recallId" | "orderId" | "saleId" | "authorId", string>
  for (const { recallId, orderId, saleId, authorId } of await sql<Due>(container, REFUNDS_DUE, {
    limit,
  })) {
    const refunding = changeOrder(container, orderId, { authorId, key: recallId }, (order) =>
      refundRecalled(order, recallId),
    ).then(() => markDone(container, "refund_due", recallId, [saleId]))
    await keepGoing(container, `refund order ${orderId} for a recall`, refunding)
  }
}

/** Every notice goes before any refund, since it is the notice that keeps people safe. */
export async function seeToRecalls(
  container: MedusaContainer,
  { mails, refunds }: Record<"mails" | "refunds", number | null> = { mails: null, refunds: null },
): Promise<void> {
  await mailBuyers(container, mails)
  await refundBuyers(container, refunds)
}

/** Pressed again, it reaches only addresses that have been corrected since, and refunds only who has not been. */
export async function tellBuyers(
  container: MedusaContainer,
  id: string,
  refund: boolean,
  authorId: string,
): Promise<void> {
  await readRecall(container, id)
  await sql(container, ASK, { id, refund, authorId })
  await seeToRecalls(container, WHILE_STAFF_WAIT)
}
