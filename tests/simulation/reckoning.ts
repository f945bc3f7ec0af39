import { expect } from "vitest"
import { expectFilesToAgree } from "../support/accountant"
import { expectStockToAddUp } from "../support/stock"
import { total } from "./model"
import { expectPlacesToAddUp } from "./slot-actions"
import { type Member, persist, type Tracked, type World } from "./world"

const pence = (pounds: number) => Math.round(pounds * 100) || 0

async function checkStripe(world: World, order: Tracked, name: string) {
  const { model } = order
  const { intent, refunds } = await world.atStripe(order)
  const taken = model.paid?.by === "card" ? [1, model.paid.pence] : [0, 0]
  expect([intent?.captures ?? 0, intent?.amount_received ?? 0], name).toEqual(taken)
  expect(
    refunds.map(({ amount, status }) => ({ pence: amount, status })),
    name,
  ).toEqual(model.refunds)
}

async function checkMedusa({ admin }: World, { id, model, email }: Tracked, name: string) {
  const { order } = await admin.get(`orders/${id}?fields=%2Bemail,%2Bcredit_line_total`)
  const [payments] = order.payment_collections
  const outstanding = model.owing - model.returnsWorth
  // Medusa takes an outstanding amount, or a credit, of a penny or less to be nothing.
  const slack =
    Math.abs(outstanding) === 1 || (model.returnsWorth > 0 && order.credit_line_total === 0) ? 1 : 0
  const { lines } = await admin.get(`shop-orders/${id}`)
  const countsOf = (packId: string) => {
    const { id } = lines.find((line) => line.packId === packId)
    const { detail } = order.items.find((item) => item.id === id) ?? {}
    if (!detail) return [0, 0, 0]
    const returned = detail.return_received_quantity + detail.return_dismissed_quantity
    return [detail.fulfilled_quantity, detail.shipped_quantity, returned]
  }
  expect(
    {
      email: order.email,
      cancelled: order.status === "canceled",
      units: model.cancelled || total(order.items, ({ quantity }) => quantity),
      outstanding: pence(order.summary.pending_difference),
      captured: pence(payments.captured_amount),
      refunded: [
        pence(payments.refunded_amount),
        total(
          payments.payments.flatMap(({ refunds }) => refunds),
          ({ amount }) => pence(amount),
        ),
      ],
      counts: model.lines.map(({ goods }) => countsOf(goods.packId)),
    },
    name,
  ).toEqual({
    email,
    cancelled: model.cancelled,
    units:
      model.cancelled ||
      total(model.lines, (line) =>
        model.stillSend === false ? line.sent : line.quantity - line.dropped,
      ),
    outstanding: expect.toSatisfy(
      (shown) => Math.abs(shown - outstanding) <= slack,
      `${outstanding} ± ${slack}`,
    ),
    captured: model.paid?.pence ?? 0,
    refunded: Array(2).fill(model.refundsThat("succeeded") + model.repaid + model.chargedBack),
    counts: model.lines.map(({ sent, packed, returned }) => [sent + packed, sent, returned]),
  })
}

async function checkPapers({ shop }: World, { id, model, email }: Tracked, name: string) {
  const rows = await shop.sql(
    "select content -> 'breakdown' as figures from issued_document where order_id = $1 order by content ->> 'kind' desc, sequence",
    [id],
  )
  const invoice = { pence: model.totalPence, vat: model.invoiceVat }
  expect(
    rows.map(({ figures }) => ({ pence: figures.totalPence, vat: figures.vatPence })),
    name,
  ).toEqual(model.invoiced ? [invoice, ...model.laterInvoices, ...model.credits] : [])
  if (model.invoiced && model.worth === 0) {
    const [charged, ...credited] = rows.map(({ figures }) =>
      total(figures.rates, ({ delivery }) => delivery.vatPence),
    )
    expect(total(credited, Number), name).toBe(charged)
  }

  const mails = await shop.sql(
    "select key from outgoing_mail where recipient = $1 and strpos(key, $2) > 0",
    [email, id],
  )
  const sent = (kind: string) => mails.filter(({ key }) => key.startsWith(kind)).length
  expect([sent("confirmation"), sent("cancellation")], name).toEqual([
    Number(model.invoiced),
    Number(model.cancelled),
  ])
}

/** Read from the movements alone: what went out was fit to, and each buyer of a recalled batch was told. */
async function checkBatches({ shop, stock }: World) {
  // The three days' margin is for delivery, so the till may sell up to the date itself.
  const unfit = await shop.sql(
    `select m.id, b.code, order_id from stock_movement m join stock_batch b on b.id = m.batch_id
       left join recall on recall.id = b.recall_id
     where m.item_id = any($1) and reason = 'sold' and (m.created_at > recall.created_at
       or (date_kind = 'useBy' and b.day::date - case when order_id is null then 0 else 3 end
         < (m.created_at at time zone 'Europe/London')::date))`,
    [[...stock.keys()]],
  )
  const untold = await shop.sql(
    `select order_id from stock_movement m join stock_batch b on b.id = m.batch_id join order_record o using (order_id)
     where m.item_id = any($1) and recall_id is not null and reason <> 'wasted' and not exists (
       select from recall_line l where l.recall_id = b.recall_id and l.sale_id = o.sale_id and not mail_due)
     group by order_id, b.id having sum(m.quantity) < 0`,
    [[...stock.keys()]],
  )
  expect({ unfit, untold }).toEqual({ unfit: [], untold: [] })
  await expectStockToAddUp(shop)
}

/** Stripe, the ledger, Medusa, the documents, the points and the stock all say what the model does. */
export async function reckon(world: World, members: Member[]) {
  const { admin, shop, orders } = world
  const ids = orders.map(({ id }) => id)
  await persist(async () => {
    const unfinished = await shop.sql(
      `select order_id, concerns, progress from order_record
       where order_id = any($1) and (concerns is not null or follow_at < now() + interval '1 day')`,
      [ids],
    )
    expect(unfinished).toEqual([])
  })
  for (const order of orders) {
    await world.agreeOn(order)
    for (const check of [checkStripe, checkMedusa, checkPapers])
      await check(world, order, `${order.id}: ${order.story.join(", ")}`)
  }

  for (const [itemId, opening] of world.stock) {
    const held = orders.map(({ model }) => model.stockOf(itemId))
    const stock = {
      stocked: opening - total(held, ({ taken }) => taken),
      reserved: total(held, ({ reserved }) => reserved),
    }
    expect(await admin.stockOf({ itemId })).toEqual(stock)
    expect(stock.reserved).toBeLessThanOrEqual(stock.stocked)
  }
  await checkBatches(world)
  await expectPlacesToAddUp(world)
  for (const member of members) {
    const own = orders.filter((order) => order.member === member)
    expect((await member.shopper.get("account")).points.balance).toBe(
      total(own, ({ model }) => model.points),
    )
  }
  expect(await admin.usesOf(world.code)).toBe(
    orders.filter(({ code, model }) => code && !model.cancelled).length,
  )

  const packIds = [...world.goods, world.scarce].map(({ packId }) => packId)
  const strays = await shop.sql(
    `select distinct o.id from "order" o join order_item item on item.order_id = o.id
     join order_line_item line on line.id = item.item_id where line.variant_id = any($1) and o.id <> all($2)
       and not o.is_draft_order`,
    [packIds, ids],
  )
  const gaps = await shop.sql(
    "select series from issued_document group by 1 having count(*) <> max(sequence)",
  )
  expect([strays, gaps]).toEqual([[], []])
  await expectFilesToAgree(admin)
}
