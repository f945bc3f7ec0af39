import { expect } from "vitest"
import type { Shop } from "../support/shop"
import type { Action } from "./action"
import { GOODS_ACTIONS } from "./goods-actions"
import { total } from "./model"
import { MONEY_ACTIONS } from "./money-actions"
import { PICKING_ACTIONS } from "./picking-actions"
import { checkOut, convertDraft, type Lane, takeByPhone } from "./placing"
import { reckon } from "./reckoning"
import { openVan, SLOT_ACTIONS } from "./slot-actions"
import { STOCK_ACTIONS } from "./stock-actions"
import { Dice, persist, type Tracked, World } from "./world"

/** A new feature adds its actions here, and what they should come to in the model. */
const ACTIONS: Record<string, Action> = {
  ...GOODS_ACTIONS,
  ...PICKING_ACTIONS,
  ...MONEY_ACTIONS,
  ...SLOT_ACTIONS,
}

/** Each is listed as often as it happens. */
const WAYS_IN: [string, (lane: Lane) => Promise<Tracked | undefined>][] = [
  ...Array(6).fill(["check out", checkOut]),
  ...Array(3).fill(["take an order by telephone", takeByPhone]),
  ["convert a draft, with a colleague", convertDraft],
]

/** Whatever needs attention is settled by these. */
const REMEDIES = [
  "the dispute ends",
  "see the lost dispute",
  "a pending refund is paid",
  "settle what is owed",
  "say whether it still goes",
]

/** How often each is chosen when it can be. Those that end an order are the rarest, so that orders have long stories. */
const WEIGHTS = {
  cancel: 1,
  "the shopper cancels": 1,
  "refund in full": 1,
  "a dispute opens": 1,
  ship: 6,
  "pick it": 12,
  "move its slot": 12,
  "the van sets out, with a colleague": 6,
  "ship that parcel": 9,
  "take a return on Medusa's page": 9,
  "refund what Medusa's page offers": 12,
}
const USUAL_WEIGHT = 3

const LANES = 4
/** Each lane works on its latest orders. */
const IN_HAND = 3

async function perform(lane: Lane, order: Tracked, name: string) {
  order.story.push(name)
  lane.world.count(name)
  await ACTIONS[name].run(lane, order)
  order.model.settle()
  await lane.world.agreeOn(order)
}

async function takeTurn(lane: Lane, own: Tracked[]) {
  const { world, dice } = lane
  if (dice.oneIn(5)) {
    const name = dice.pick(Object.keys(STOCK_ACTIONS))
    world.count(name)
    return STOCK_ACTIONS[name](lane, own)
  }
  const order = dice.pick(own.slice(-IN_HAND))
  const possible = order
    ? Object.keys(ACTIONS).filter((name) => ACTIONS[name].when(order.model, order))
    : []
  if (possible.length > 1 && !dice.oneIn(6))
    return perform(
      lane,
      order,
      dice.pick(possible.flatMap((name) => Array(WEIGHTS[name] ?? USUAL_WEIGHT).fill(name))),
    )

  const [name, place] = dice.pick(WAYS_IN)
  world.count(name)
  const placed = await place(lane)
  if (!placed) return
  own.push(placed)
  world.orders.push(placed)
  await world.agreeOn(placed)
}

async function tidyUp(lane: Lane, order: Tracked) {
  const { model } = order
  for (let name; (name = REMEDIES.find((remedy) => ACTIONS[remedy].when(model, order)));)
    await perform(lane, order, name)
  if (!model.cancelled && !model.dispatched && model.toSend === 0) {
    await perform(lane, order, "cancel")
    await tidyUp(lane, order)
  }
}

/** Strikes as soon as the shop is up, while the other lanes are in the middle of their work. */
async function strike(world: World, dice: Dice, round: number) {
  const { shop } = world
  await persist(async () => expect((await world.admin.try("shop-orders?limit=1")).status).toBe(200))
  await persist(async () => {
    if (round % 3 === 2) return shop.crashDatabase()
    const { start: _start, storefront: _storefront, ...backends } = shop.running.pids
    process.kill(dice.pick(Object.values<number>(backends)), "SIGKILL")
  })
  world.count(round % 3 === 2 ? "fault: PostgreSQL crashed" : "fault: backend killed")
}

export interface Plan {
  seed: number
  actions: number
  actionsBetweenCrashes: number
}

/** The seed fixes what each lane tries. How the lanes and the crashes interleave differs from run to run. */
export async function simulate(shop: Shop, { seed, actions, actionsBetweenCrashes }: Plan) {
  const world = new World(shop)
  await world.stockShelves(Math.ceil(actions / 100))
  world.van = await openVan(world, Math.ceil(actions / 250))
  const members = await world.register(LANES)
  const perishables = await Promise.all(members.map(() => world.addPerishable()))
  const chaos = new Dice(seed)
  let done = 0

  const strikes: Promise<void>[] = []
  async function makeTrouble() {
    done += 1
    if (done % actionsBetweenCrashes === 0 && done < actions)
      strikes.push(strike(world, chaos, done / actionsBetweenCrashes))
    if (!chaos.oneIn(12)) return
    const pathPrefix = chaos.pick(["/v1/refunds", "/v1/payment_intents"])
    await world.stripe.control("lose-reply", { method: "POST", pathPrefix, times: 2 })
    world.count("fault: Stripe's reply lost")
  }

  await Promise.all(
    members.map(async (own, index) => {
      const dice = new Dice(seed * 7919 + index * 104729)
      const lane = { world, members: own, dice, fresh: perishables[index], bargains: [] }
      const orders: Tracked[] = []
      for (let turn = 0; turn < actions / LANES; turn++) {
        await makeTrouble()
        await takeTurn(lane, orders)
      }
      for (const order of orders) await tidyUp(lane, order)
    }),
  )
  await Promise.all([...strikes, world.stripe.control("keep-replies", {})])
  await persist(async () => expect(await shop.health()).toBe(200))
  await reckon(world, members.flat())
  await world.van.switchOff()

  const models = world.orders.map(({ model }) => model)
  return {
    ...Object.fromEntries(Object.entries(world.tally).sort()),
    orders: models.length,
    "credit notes": total(models, ({ invoiced, credits }) => (invoiced ? credits.length : 0)),
    "pence paid": total(models, ({ paid }) => paid?.pence ?? 0),
  }
}
