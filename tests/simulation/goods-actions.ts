import { expect } from "vitest"
import { succeeding, unique } from "../support/shop"
import { type Action, expectRefusal, press } from "./action"
import type { ModelOrder } from "./model"
import type { Lane } from "./placing"
import { persist, type Tracked } from "./world"

const missable = (model: ModelOrder) =>
  model.lines.filter((line) => line.quantity > line.missing + line.returned)
const returnable = (model: ModelOrder) => model.lines.filter((line) => model.out(line) > 0)
export const isPacked = (model: ModelOrder) => model.lines.some(({ packed }) => packed > 0)
/** Its day is always ahead, so it can leave only by setting out early. */
const awaitsVan = (model: ModelOrder) => model.slotId !== null && !model.dispatched

function send(model: ModelOrder, units: (line: ModelOrder["lines"][number]) => number) {
  for (const line of model.lines) line.sent += units(line)
  model.unpack()
  model.delivered = false
}

async function itemId({ world }: Lane, { id }: Tracked, packId: string) {
  return (await world.read(`shop-orders/${id}`)).lines.find((line) => line.packId === packId).id
}

async function packedParcel({ world }: Lane, { id }: Tracked) {
  const { fulfillments } = (await world.read(`orders/${id}?fields=*fulfillments`)).order
  return `orders/${id}/fulfillments/${fulfillments.find((one) => !one.shipped_at && !one.canceled_at).id}`
}

/** Medusa's page drafts a step of a return in several requests. After a crash, staff throw the draft away and begin again. */
async function draftAndConfirm({ world }: Lane, { id }: Tracked, draft: () => Promise<string>) {
  const { admin, shop } = world
  const key = unique("key")
  await persist(async () => {
    if (
      (await shop.sql("select from order_entry where order_id = $1 and key = $2", [id, key])).length
    )
      return
    const open = (await admin.get(`orders/${id}/preview`)).order.order_change
    if (open)
      await admin.delete(
        `returns/${open.return_id}/${open.change_type === "return_request" ? "request" : "receive"}`,
      )
    await succeeding(admin.try(await draft(), {}, "POST", { "idempotency-key": key }))
  })
}

export const GOODS_ACTIONS: Record<string, Action> = {
  ship: {
    when: (model) => model.sendable && !awaitsVan(model) && !model.needsWeighing,
    async run(lane, order) {
      await press(lane, order, "", { status: "Shipped", trackingNumber: unique("RM") })
      send(order.model, (line) => order.model.unsent(line))
    },
  },
  deliver: {
    when: (model) => model.status === "Shipped",
    async run(lane, order) {
      await press(lane, order, "", { status: "Delivered" })
      order.model.delivered = true
    },
  },
  "try to ship what is held": {
    when: (model) =>
      (model.undecided && !model.dispatched) ||
      (model.toSend > 0 && (!model.sendable || awaitsVan(model) || model.needsWeighing)),
    run: (lane, order) => expectRefusal(lane, order, "", { status: "Shipped" }),
  },
  "pack some on Medusa's page": {
    when: (model) => model.sendable && !isPacked(model) && !model.needsWeighing,
    async run(lane, order) {
      const { model } = order
      const line = lane.dice.pick(model.lines.filter((one) => model.unsent(one) > 0))
      const quantity = lane.dice.upTo(model.unsent(line))
      const items = [{ id: await itemId(lane, order, line.goods.packId), quantity }]
      await lane.world.tell(`orders/${order.id}/fulfillments`, { items })
      line.packed = quantity
    },
  },
  "ship that parcel": {
    when: (model) => model.sendable && isPacked(model) && !awaitsVan(model),
    async run(lane, order) {
      await lane.world.tell(`${await packedParcel(lane, order)}/shipments`, { items: [] })
      send(order.model, ({ packed }) => packed)
    },
  },
  "unpack that parcel": {
    when: isPacked,
    async run(lane, order) {
      await lane.world.tell(`${await packedParcel(lane, order)}/cancel`)
      order.model.unpack()
    },
  },
  "refund missing, with a colleague": {
    when: (model) => !model.cancelled && missable(model).length,
    async run({ world, dice }, { id, model }) {
      const line = dice.pick(missable(model))
      const quantity = dice.upTo(line.quantity - line.missing - line.returned)
      const body = { packId: line.goods.packId, quantity, missingBefore: line.missing }
      const replies = await Promise.all(
        [1, 2].map(() => world.ask(`shop-orders/${id}/short-picks`, body)),
      )
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 409])
      const elsewhere = Math.max(0, model.unsent(line) - quantity)
      if (line.packed > elsewhere) line.packed = model.wasPicked ? elsewhere : 0
      if (model.goes) line.writtenOff += Math.min(quantity, model.unsent(line))
      line.dropped += Math.min(quantity, model.unsent(line))
      line.missing += quantity
      model.credit([[line, model.worthOf(line, quantity), quantity]])
    },
  },
  "refund missing again": {
    when: (model) => missable(model).length < model.lines.length,
    run(lane, order) {
      const { goods } = order.model.lines.find((line) => !missable(order.model).includes(line))!
      return expectRefusal(lane, order, "short-picks", { packId: goods.packId, quantity: 1 })
    },
  },
  "leave a return half drafted": {
    when: (model) => !model.cancelled && model.dispatched,
    run: ({ world }, { id }) => world.ask("returns", { order_id: id }),
  },
  "take a return on Medusa's page": {
    when: (model) => !model.cancelled && returnable(model).length,
    async run(lane, order) {
      const { admin } = lane.world
      const line = lane.dice.pick(returnable(order.model))
      const quantity = lane.dice.upTo(order.model.out(line))
      const fit = lane.dice.below(quantity + 1)
      const id = await itemId(lane, order, line.goods.packId)
      let route = ""
      await draftAndConfirm(lane, order, async () => {
        route = `returns/${(await admin.post("returns", { order_id: order.id })).return.id}`
        await admin.post(`${route}/request-items`, { items: [{ id, quantity }] })
        return `${route}/request`
      })
      line.returned += quantity
      await lane.world.agreeOn(order)
      await draftAndConfirm(lane, order, async () => {
        await admin.post(`${route}/receive`)
        if (fit > 0) await admin.post(`${route}/receive-items`, { items: [{ id, quantity: fit }] })
        if (fit < quantity)
          await admin.post(`${route}/dismiss-items`, { items: [{ id, quantity: quantity - fit }] })
        return `${route}/receive/confirm`
      })
      line.restocked += fit
      line.returnsCredited += order.model.givePointsFor(line, quantity)
    },
  },
  cancel: {
    when: (model) => !model.cancelled,
    async run(lane, order) {
      const { model } = order
      const back = returnable(model).map(
        (line) => [line, lane.dice.below(model.out(line) + 1)] as const,
      )
      const restock = back.map(([{ goods }, quantity]) => ({ packId: goods.packId, quantity }))
      if (!model.dispatched && lane.dice.oneIn(2))
        await lane.world.tell(`orders/${order.id}/cancel`)
      else await press(lane, order, "", { status: "Cancelled", restock })
      for (const [line, quantity] of back) {
        line.returned += quantity
        line.restocked += quantity
      }
      model.cancel()
    },
  },
  "the shopper cancels": {
    when: (model, { member }) => member && !model.cancelled && !model.dispatched,
    async run(_lane, { id, model, shopper }) {
      await persist(() => shopper.post(`account/orders/${id}/cancel`))
      model.cancel()
    },
  },
  "say whether it still goes": {
    when: (model) => model.undecided,
    async run(lane, order) {
      const { model } = order
      const goes = lane.dice.oneIn(2) && !model.lines.some(({ goods }) => goods.scarce)
      await press(lane, order, goes ? "send-anyway" : model.dispatched ? "drop-unsent" : "cancel")
      if (!goes) model.unpack()
      if (goes || model.dispatched) model.stillSend = goes
      else model.cancel()
    },
  },
  "correct the e-mail address": {
    when: (model) => model.paid && !model.cancelled,
    async run({ world }, order) {
      order.email = `${unique("corrected-")}@example.com`
      await world.tell(`orders/${order.id}`, { email: order.email })
    },
  },
}
