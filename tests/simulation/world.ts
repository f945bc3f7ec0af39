import { expect, vi } from "vitest"
import { slotIdOf } from "../../backend/src/contracts/delivery/slot"
import { Admin } from "../support/admin"
import { type Shop, succeeding, unique } from "../support/shop"
import { Shopper } from "../support/shopper"
import { addBatched } from "../support/stock"
import { StripeStandIn } from "../support/stripe"
import type { Goods, ModelOrder } from "./model"

/** As a person does while the shop is down or behind: the same again, until it works. */
export function persist<Result>(work: () => Promise<Result>) {
  return vi.waitFor(work, { timeout: 120_000, interval: 200 })
}

/** The same numbers for the same seed. */
export class Dice {
  constructor(private state: number) {}

  below(limit: number) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0
    return Math.floor((this.state / 2 ** 32) * limit)
  }

  upTo(most: number) {
    return 1 + this.below(most)
  }

  oneIn(times: number) {
    return this.below(times) === 0
  }

  pick<Item>(items: Item[]) {
    return items[this.below(items.length)]
  }
}

export interface Member {
  shopper: Shopper
  customerId: string
  trade: boolean
}

export interface Tracked {
  id: string
  model: ModelOrder
  /** Whose card it is on at Stripe. */
  shopper: Shopper
  /** Where its e-mails go now. */
  email: string
  member?: Member
  code?: string
  /** What was done to it, for when it comes out wrong. */
  story: string[]
}

const byPack = (a, b) => a.packId.localeCompare(b.packId)

const STOCK = 20_000

/** The shop as the simulation finds it, and the ways of speaking to it that outlast a crash. */
export class World {
  readonly admin: Admin
  readonly stripe: StripeStandIn
  readonly orders: Tracked[] = []
  readonly tally: Record<string, number> = {}
  goods: Goods[] = []
  /** Runs out part of the way through. */
  scarce!: Goods
  weighed!: Goods
  stock = new Map<string, number>()
  code = ""
  van
  /** Stripe's stand-in refuses one kind of call at a time. */
  isRefusing = false

  constructor(readonly shop: Shop) {
    this.admin = new Admin(shop)
    this.stripe = new StripeStandIn(shop)
  }

  count(what: string) {
    this.tally[what] = (this.tally[what] ?? 0) + 1
  }

  async stockShelves(scarceUnits: number) {
    const { reducedRateTypeId } = await this.admin.shopIds()
    const add = async (pence: number, rate: number, stock = STOCK, more = {}): Promise<Goods> => {
      const type = rate === 5 ? { type_id: reducedRateTypeId } : { zeroRated: rate === 0 }
      const product = await this.admin.addProduct({ price: pence / 100, stock, ...type, ...more })
      this.stock.set(product.itemId, stock)
      return { ...product, pence, rate, each: 1 }
    }
    const tin = { ...(await add(240, 20)), tradePence: 180 }
    const kit = { ...(await this.admin.addKit(tin, 3, 6.6)), pence: 660, rate: 20, each: 3 }
    this.goods = [
      tin,
      kit,
      { ...(await add(1890, 0)), tradePence: 1500 },
      await add(420, 5),
      await add(1200, 20),
      await this.addPerishable(),
    ]
    this.scarce = { ...(await add(300, 20, scarceUnits)), scarce: true }
    // 400 g at £10.00/kg, and a tenth over.
    const byWeight = await add(1000, 0, STOCK, { metadata: { sold_by: "weight" } })
    this.weighed = { ...byWeight, pence: 440, perKg: 1000 }
    this.code = await this.admin.addPromotion({ type: "percentage", value: 10 }, { limit: 100_000 })
  }

  /** Its one batch outlasts every other and never runs out, so no order is left short. */
  async addPerishable(): Promise<Goods> {
    const product = await addBatched([["LASTING", STOCK, 300]], this.admin)
    await this.admin.post(`products/${product.id}/variants/${product.packId}`, {
      sku: product.packId,
    })
    this.stock.set(product.itemId, STOCK)
    return { ...product, pence: 240, rate: 20, each: 1 }
  }

  /** What staff or the till have added to the shelf, or taken from it. */
  moved({ itemId }: Goods, units: number) {
    this.stock.set(itemId, this.stock.get(itemId)! + units)
  }

  /** Two for each lane, one of them in the trade. */
  async register(lanes: number): Promise<Member[][]> {
    const members: Member[] = []
    for (let index = 0; index < 2 * lanes; index++) {
      const shopper = await new Shopper(this.shop).register()
      members.push({
        shopper,
        customerId: await this.admin.customerId(shopper.email),
        trade: index % 2 === 0,
      })
    }
    const prices = this.goods.flatMap(({ packId, tradePence }) =>
      tradePence ? [[packId, tradePence / 100]] : [],
    )
    const traders = members.filter(({ trade }) => trade).map(({ customerId }) => customerId)
    await this.admin.addGroupPrices(traders, Object.fromEntries(prices))
    return Array.from({ length: lanes }, (_, lane) => members.slice(2 * lane, 2 * lane + 2))
  }

  /** Sends a request until the shop gives a verdict, always under one key. */
  ask(route: string, body: object = {}, key = unique("key")) {
    const isOurs = route.startsWith("shop-orders")
    return persist(async () => {
      const reply = await this.admin.try(route, isOurs ? { key, ...body } : body, "POST", {
        "idempotency-key": key,
      })
      if (reply.status >= 500)
        throw new Error(`${route}: ${reply.status} ${JSON.stringify(reply.body)}`)
      return reply
    })
  }

  tell(route: string, body?: object, key?: string) {
    return succeeding(this.ask(route, body, key))
  }

  read(route: string) {
    return persist(() => this.admin.get(route))
  }

  sql(text: string, values?: unknown[]) {
    return persist(() => this.shop.sql(text, values))
  }

  async atStripe({ id }: Tracked) {
    const { sessions, intents, refunds } = await this.stripe.control("ledger")
    const [{ sale_id: saleId }] = await this.sql(
      "select sale_id from order_record where order_id = $1",
      [id],
    )
    const paid = sessions.filter((session) => session.client_reference_id === saleId)
    const intent = intents.find((one) =>
      paid.some(({ payment_intent }) => payment_intent === one.id),
    )
    return {
      intent,
      refunds: refunds.filter(({ payment_intent }) => payment_intent === intent?.id),
    }
  }

  /** Waits until the ledger says what the model does, and Medusa and the papers have followed. */
  async agreeOn({ id, model, story }: Tracked) {
    await persist(async () => {
      const [order, [behind]] = await Promise.all([
        this.admin.get(`shop-orders/${id}`),
        this.shop.sql(
          `select progress from order_record r where order_id = $1 and (progress -> 'fault' <> 'null'
             or (progress ->> 'copied')::int < (select count(*) from order_entry where order_id = $1))`,
          [id],
        ),
      ])
      expect(
        {
          ...order,
          behind,
          lines: order.lines.toSorted(byPack),
          documents: order.documents.length,
          slotId: order.slot && slotIdOf(order.slot),
        },
        `${id}: ${story.join(", ")}`,
      ).toMatchObject({
        behind: undefined,
        status: model.status,
        slotId: model.slotId,
        totalPence: model.totalPence,
        refundablePence: model.worth,
        refundedPence: model.refundsThat("succeeded") + model.repaid,
        documents: model.invoiced ? 1 + model.laterInvoices.length + model.credits.length : 0,
        flags: expect.toSatisfy(
          (flags) => flags.includes("Disputed") === (model.dispute === "open"),
        ),
        money: {
          owingPence: model.owing,
          debtPence: model.debt,
          refundingPence: model.refundsThat("pending"),
          chargedBackPence: model.chargedBack,
        },
        lines: model.lines
          .map(({ goods: { packId }, missing, sent, returned, pence }) => ({
            ...{ packId, missing, sent, returned },
            left: { pence },
          }))
          .toSorted(byPack),
      })
      // A pending refund has to have reached Stripe before anything can happen to it there.
      if (model.refundsThat("pending") > 0) expect(order.history.at(-1).text).not.toMatch(/begun$/)
    })
  }
}
