import { expect } from "vitest"
import { unique } from "../support/shop"
import { inDays } from "../support/stock"
import { expectRefusal, press } from "./action"
import type { Goods } from "./model"
import type { Lane } from "./placing"
import type { Tracked } from "./world"

/** The lane's own, or the one that all of them buy and move at once. */
const perishable = ({ world, dice, fresh }: Lane) => dice.pick([fresh, world.goods.at(-1)!])

async function receive({ world }: Lane, goods: Goods, quantity: number, days: number) {
  const [code, key] = [unique("B"), unique("key")]
  const receipt = { code, quantity, kind: "useBy", day: inDays(days), costPence: 150 }
  const [{ batches }] = await Promise.all(
    [1, 2].map(() => world.tell(`stock/${goods.packId}/receipts`, receipt, key)),
  )
  world.moved(goods, quantity)
  return batches.find((batch) => batch.code === code)
}

async function smallBatch({ world, dice }: Lane, { packId }: Goods) {
  const { batches } = await world.read(`stock/${packId}`)
  const small = batches.filter(({ code, reducedPence }) => code !== "LASTING" && !reducedPence)
  const shelfShown = batches.reduce((units, { quantity }) => units + quantity, 0)
  return { batch: dice.pick<{ id: string; quantity: number }>(small), shelfShown }
}

/** Refused, with nothing changed, if another lane has moved the stock since it was read. */
async function attempt({ world }: Lane, goods: Goods, path: string, body: object, units: number) {
  const { status, body: reply } = await world.ask(`stock/${goods.packId}/${path}`, body)
  expect([200, 409], JSON.stringify(reply)).toContain(status)
  if (status === 200) world.moved(goods, units)
  else world.count("outcome: stock moved meanwhile")
}

export const STOCK_ACTIONS: Record<string, (lane: Lane, own: Tracked[]) => Promise<unknown>> = {
  // Some are too near their date to sell.
  "receive a batch, twice over": (lane) =>
    receive(lane, perishable(lane), lane.dice.upTo(6), lane.dice.pick([0, 1, 16, 20, 30])),
  async "count a batch, and find one past its use-by"(lane) {
    const goods = perishable(lane)
    const { batch, shelfShown } = await smallBatch(lane, goods)
    const quantity = lane.dice.below(5)
    const batches = [
      { code: unique("OLD"), kind: "useBy", day: inDays(-1), quantity: 2 },
      ...(batch ? [{ batchId: batch.id, shown: batch.quantity, quantity }] : []),
    ]
    const by = 2 + (batch ? quantity - batch.quantity : 0)
    await attempt(lane, goods, "counts", { shelfShown, batches }, by)
  },
  async "record waste"(lane) {
    const goods = perishable(lane)
    const { batch } = await smallBatch(lane, goods)
    // Packing at the same moment as a count or waste can leave a batch below nothing.
    if (!batch || batch.quantity < 0) return
    const quantity = lane.dice.upTo(batch.quantity)
    await attempt(lane, goods, "waste", { batchId: batch.id, quantity }, -quantity)
  },
  // Of the shared product alone, because a till would also sell what is marked down for the next order.
  async "sell at the till, twice over"({ world, dice }) {
    const [goods, quantity] = [world.goods.at(-1)!, dice.pick([-1, 1, 2, 5])]
    const sales = [{ id: unique("receipt"), lines: [{ sku: goods.packId, quantity }] }]
    await Promise.all([1, 2].map(() => world.tell("till/sales", { sales })))
    world.moved(goods, -quantity)
  },
  async "mark a batch down"(lane) {
    const { world, fresh, bargains } = lane
    const { id: batchId } = await receive(lane, fresh, 3, 15)
    await world.tell(`stock/${fresh.packId}/markdowns`, { batchId, pence: 120 })
    const packId = `${fresh.packId}--${batchId}`
    bargains.push([{ ...fresh, packId, pence: 120, scarce: true }, lane.dice.upTo(3)])
  },
  async "recall a batch"(lane, own) {
    const { world, fresh, dice } = lane
    const known = await world.sql(
      `select code from stock_batch b where item_id = $1 and code <> 'LASTING' and reduced_pence is null
         and recall_id is null order by created_at desc limit 3`,
      [fresh.itemId],
    )
    const { code } = dice.pick(known) ?? (await receive(lane, fresh, 2, 16))
    const [{ id: productId }, notice] = [fresh as Goods & { id: string }, "Do not eat it."]
    const recall = {
      productId,
      packIds: [fresh.packId],
      by: "batches",
      batches: [{ code }],
      notice,
    }
    const { id } = await world.tell("recalls", recall)
    const stopped = await world.sql(
      "select order_id from recall_line join order_record using (sale_id) where recall_id = $1 and stopped",
      [id],
    )
    for (const order of own.filter(({ id }) => stopped.some(({ order_id }) => order_id === id))) {
      const { model, story } = order
      story.push("stopped by a recall")
      world.count("outcome: stopped by a recall")
      if (model.undecided) await press(lane, order, "send-anyway")
      if (model.undecided) model.stillSend = true
      await expectRefusal(lane, order, "", { status: "Shipped" })
      await press(lane, order, "remove-recalled")
      if (model.lines.some(({ goods, packed }) => goods === fresh && packed > 0)) model.unpack()
      await world.agreeOn(order)
    }
    await world.tell(`recalls/${id}/tell`)
  },
}
