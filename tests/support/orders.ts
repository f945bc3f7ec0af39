import assert from "node:assert/strict"
import { admin } from "./admin"
import { shop, unique } from "./shop"
import { ADDRESS, Shopper } from "./shopper"
import { stripe } from "./stripe"

/** One order, from each side: the shop's panel, Medusa's page, the shopper's page and Stripe. */
export class TestOrder {
  constructor(
    readonly id: string,
    readonly shopper: Shopper,
  ) {}

  static async buy(
    lines: [{ packId: string }, number?][],
    { shopper = new Shopper(), choices = {} } = {},
  ) {
    for (const [product, quantity] of lines) await shopper.add(product, quantity)
    await shopper.choose(choices)
    return new TestOrder((await shopper.buy()).id, shopper)
  }

  /** As staff do, for a caller who is `shopper`. */
  static async take(
    lines: [{ packId: string }, number?][],
    terms: object,
    shopper = new Shopper(),
  ) {
    return new TestOrder(
      (await admin.post("shop-orders", await newOrder(lines, terms, shopper))).id,
      shopper,
    )
  }

  /** Its shopper adds these to it, and pays. */
  async addToOrder(lines: [{ packId: string }, number?][], details: object = {}) {
    const { shopper } = this
    await shopper.startAdding(this.id)
    for (const [product, quantity] of lines) await shopper.add(product, quantity)
    return new TestOrder((await shopper.buy(details)).id, shopper)
  }

  /** As staff do for a caller. */
  addByPhone(lines: [{ packId: string }, number?][], terms: object = { payment: "cash" }) {
    return TestOrder.take(lines, { ...terms, addsTo: this.id }, this.shopper)
  }

  try(path: string, body: object = {}) {
    return admin.try(`shop-orders/${this.id}${path && "/"}${path}`, body)
  }

  do(path: string, body: object = {}) {
    return admin.post(`shop-orders/${this.id}${path && "/"}${path}`, body)
  }

  update(body: object) {
    return this.do("", body)
  }

  read = () => admin.get(`shop-orders/${this.id}`)
  seen = () => this.shopper.order(this.id)
  inMedusa = () => admin.order(this.id)
  atStripe = () => stripe.ledgerOf(this.shopper.email)
  subjects = async () => (await admin.mailTo(this.shopper.email)).map(({ subject }) => subject)
  concerns = async () => (await this.read()).concerns.map(({ title }) => title)

  async intentId() {
    return (await this.atStripe()).intents.at(-1).id
  }

  async creditNotes() {
    const rows = await shop.sql(
      "select content from issued_document where order_id = $1 and id <> $1 order by sequence",
      [this.id],
    )
    return rows.map(({ content }) => content)
  }

  sheet(name: string) {
    return admin.get(`shop-orders/${this.id}/documents/${name}`)
  }

  async itemOf({ packId }, quantity = 1) {
    return { id: (await this.read()).lines.find((line) => line.packId === packId).id, quantity }
  }

  /** Create Return on Medusa's page, as far as Confirm. */
  async draftReturn(product, quantity = 1) {
    const { id } = (await admin.post("returns", { order_id: this.id })).return
    await admin.post(`returns/${id}/request-items`, {
      items: [await this.itemOf(product, quantity)],
    })
    return id
  }

  async receiveReturn(id: string, product, fit: number, damaged = 0) {
    await admin.post(`returns/${id}/receive`)
    if (fit)
      await admin.post(`returns/${id}/receive-items`, { items: [await this.itemOf(product, fit)] })
    if (damaged)
      await admin.post(`returns/${id}/dismiss-items`, {
        items: [await this.itemOf(product, damaged)],
      })
    await admin.post(`returns/${id}/receive/confirm`)
  }

  /** From the latest e-mail with a link to it. */
  async mailedKey(email = this.shopper.email) {
    return /\?key=([\w-]+)/.exec((await admin.mailTo(email)).at(-1).text)![1]
  }

  /** Medusa has the ledger's refunds, and offers neither to collect nor to refund any more. */
  async expectMedusaToAgree() {
    const [ours, { summary, payment_collections: collections }] = [
      await this.read(),
      await this.inMedusa(),
    ]
    assert.equal(summary.pending_difference, 0)
    assert.deepEqual(
      collections.map((one) => Math.round(one.refunded_amount * 100)),
      [ours.refundedPence + ours.money.chargedBackPence],
    )
  }
}

/** What the New order form sends, once it has its quote. */
export async function newOrder(
  lines: [{ packId: string }, number?][],
  terms: object,
  { email }: { email: string },
) {
  const draft = {
    details: { ...ADDRESS, email },
    lines: lines.map(([{ packId }, quantity = 1]) => ({ packId, quantity })),
    ...terms,
  }
  return { key: unique("key"), ...draft, quoteId: (await admin.post("order-quote", draft)).quoteId }
}

export async function toldOwner(orderId: string) {
  const rows = await shop.sql(
    "select subject from outgoing_mail where key like 'attention:%:' || $1 order by id",
    [orderId],
  )
  return rows.map(({ subject }) => subject)
}
