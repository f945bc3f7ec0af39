import { expect } from "vitest"
import { unique } from "../support/shop"
import { type Action, press } from "./action"
import type { ModelOrder } from "./model"
import type { Lane } from "./placing"
import { persist, type Tracked } from "./world"

const byCard = (model: ModelOrder) => model.paid?.by === "card"
const undisputed = (model: ModelOrder) =>
  byCard(model) && (model.dispute === null || model.dispute === "won")

async function moveRefund(
  { world }: Lane,
  order: Tracked,
  index: number,
  status: "succeeded" | "failed",
) {
  const refund = order.model.refunds[index]
  await world.stripe.control("refund", {
    refundId: (await world.atStripe(order)).refunds[index].id,
    status,
  })
  refund.status = status
  if (status === "failed") order.model.stuck += refund.pence
}

async function moveDispute({ world }: Lane, order: Tracked, status: string) {
  await world.stripe.control("dispute", {
    intentId: (await world.atStripe(order)).intent.id,
    status,
  })
}

export const MONEY_ACTIONS: Record<string, Action> = {
  "pay by the link": {
    when: (model) => model.owing >= 30,
    async run({ world, dice }, { id, model, shopper, email }) {
      const [{ text }] = await persist(async () => {
        const mails = await world.shop.sql(
          "select content ->> 'text' as text from outgoing_mail where recipient = $1 and strpos(key, $2) > 0",
          [email, id],
        )
        expect(mails).not.toEqual([])
        return mails
      })
      const key = /\?key=([\w-]+)/.exec(text)![1]
      const { paymentUrl } = await persist(() => shopper.post(`orders/${id}/payment`, { key }))
      await persist(async () =>
        expect(await shopper.pay(paymentUrl.split("/").at(-1))).toContain("&paid"),
      )
      if (!dice.oneIn(3)) await persist(() => shopper.post(`orders/${id}/payment/return`, { key }))
      model.paid = { by: "card", pence: model.owing }
    },
  },
  "mark as paid": {
    when: (model) => model.owing > 0,
    async run(lane, order) {
      await press(lane, order, "payments", { method: "transfer" })
      order.model.paid = { by: "shop", pence: order.model.owing }
    },
  },
  "reduce a line's price": {
    when: (model) => model.lines.some(({ pence }) => pence > 0),
    async run(lane, order) {
      const line = lane.dice.pick(order.model.lines.filter(({ pence }) => pence > 0))
      const pence = lane.dice.upTo(Math.min(line.pence, 500))
      await press(lane, order, "refunds", { lines: [{ packId: line.goods.packId, pence }] })
      order.model.credit([[line, pence, 0]])
    },
  },
  "refund the delivery": {
    when: (model) => model.deliveryLeft > 0,
    async run(lane, order) {
      await press(lane, order, "refunds", { deliveryPence: order.model.deliveryLeft })
      order.model.credit([], order.model.deliveryLeft)
    },
  },
  "refund what Medusa's page offers": {
    when: (model) => model.paid && model.debt === 0 && model.returnsWorth > 0,
    async run({ world }, { id, model }) {
      const {
        summary,
        payment_collections: [{ payments }],
      } = (await world.read(`orders/${id}`)).order
      expect(Math.abs(summary.pending_difference * -100 - model.returnsWorth)).toBeLessThan(1.01)
      const { status } = await world.ask(`payments/${payments[0].id}/refund`, {
        amount: model.returnsWorth / 100,
      })
      // It may answer before Stripe has.
      expect(model.nextRefund === "failed" ? [200, 400] : [200]).toContain(status)
      if (model.returnsWorth === model.worth) model.creditAll()
      else model.creditReturns()
    },
  },
  "refund in full": {
    when: (model) => model.paid && model.worth > 0,
    async run(lane, order) {
      await press(lane, order, "", { paymentStatus: "Refunded" })
      order.model.creditAll()
    },
  },
  "refund at Stripe": {
    when: (model) =>
      undisputed(model) &&
      model.worth > 1 &&
      model.debt + model.repaid + model.returnsWorth === 0 &&
      model.nextRefund === "succeeded",
    async run({ world, dice }, order) {
      const amount = dice.upTo(Math.min(order.model.worth - 1, 700))
      const params = { payment_intent: (await world.atStripe(order)).intent.id, amount }
      const idempotencyKey = unique("key")
      await persist(() => world.stripe.api.refunds.create(params, { idempotencyKey }))
      order.model.refunds.push({ pence: amount, status: "succeeded" })
      order.model.creditAnyhow(amount)
    },
  },
  "Stripe will not pay the next refund at once": {
    when: (model) => undisputed(model) && model.worth > 0,
    async run({ world, dice }, order) {
      const status = dice.pick(["pending", "failed"] as const)
      await world.stripe.control("next-refund", {
        intentId: (await world.atStripe(order)).intent.id,
        status,
      })
      order.model.nextRefund = status
    },
  },
  "a pending refund is paid": {
    when: (model) => model.refundsThat("pending") > 0,
    run: (lane, order) =>
      moveRefund(
        lane,
        order,
        order.model.refunds.findIndex(({ status }) => status === "pending"),
        "succeeded",
      ),
  },
  "a refund fails later": {
    when: (model) => model.refundsThat("pending", "succeeded") > 0,
    run: (lane, order) =>
      moveRefund(
        lane,
        order,
        order.model.refunds.findLastIndex(({ status }) => status !== "failed"),
        "failed",
      ),
  },
  "settle what is owed": {
    when: (model) => model.debt > 0 && model.dispute !== "open",
    async run(lane, order) {
      const { model } = order
      const toCard = byCard(model) && lane.dice.oneIn(2)
      await press(lane, order, toCard ? "refund-again" : "mark-repaid", { pence: model.debt })
      if (!toCard) model.repaid += model.debt
      model.stuck = 0
    },
  },
  "a dispute opens": {
    when: (model) => byCard(model) && !model.dispute,
    async run(lane, order) {
      await moveDispute(lane, order, "needs_response")
      order.model.dispute = "open"
    },
  },
  "the dispute ends": {
    when: (model) => model.dispute === "open",
    async run(lane, order) {
      const ending = lane.dice.pick(["won", "won", "lost", "accepted"])
      await (ending === "accepted"
        ? press(lane, order, "accept-dispute")
        : moveDispute(lane, order, ending))
      order.model.dispute = ending === "won" ? "won" : "lost"
      if (ending !== "won") order.model.creditAll()
    },
  },
  "see the lost dispute": {
    when: (model) => model.dispute === "lost",
    async run(lane, order) {
      await press(lane, order, "acknowledge")
      order.model.dispute = "seen"
    },
  },
}
