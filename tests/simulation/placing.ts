import { expect } from "vitest"
import { ADDRESS, Shopper } from "../support/shopper"
import { type Goods, ModelOrder } from "./model"
import { type Dice, type Member, persist, type Tracked, type World } from "./world"

export interface Lane {
  world: World
  dice: Dice
  members: Member[]
  /** Only this lane buys it, so that it alone has orders to stop in a recall. */
  fresh: Goods
  /** Marked down, for its next order. */
  bargains: [Goods, number][]
}

/** A draft on Medusa's page has no codes, markdowns or weighed goods. */
async function plan({ world, dice, members, fresh, bargains }: Lane, isDraft = false) {
  const member = dice.oneIn(2) ? dice.pick(members) : undefined
  const shopper = member?.shopper ?? new Shopper(world.shop)
  shopper.server = dice.below(1 + world.shop.running.otherPorts.length)
  const chosen = new Set(
    Array.from({ length: dice.upTo(4) }, () => dice.pick([...world.goods, fresh, fresh])),
  )
  const bought = [...chosen].map((goods): [Goods, number] => [goods, dice.upTo(4)])
  if (!isDraft) bought.push(...bargains.splice(0))
  if (!isDraft && dice.oneIn(3)) bought.push([world.weighed, dice.upTo(3)])
  const code = !isDraft && dice.oneIn(3) ? world.code : undefined
  const deaf = dice.oneIn(3)
  await world.stripe.control("webhooks", { mode: deaf ? "drop" : "resume", email: shopper.email })
  if (deaf) world.count("fault: webhooks dropped")
  const model = (pointsSpent = 0) =>
    new ModelOrder(bought, {
      trade: member?.trade ?? false,
      tenthOff: Boolean(code),
      pointsSpent,
      earns: Boolean(member),
    })
  return { member, shopper, bought, code, model, email: shopper.email }
}

/** Stripe refuses to take this payment for long enough that its hold lapses. False if it was taken first. */
async function letHoldLapse({ stripe }: World, pageId: string, placed: () => Promise<unknown>) {
  const { sessions } = await stripe.control("ledger")
  const intentId = sessions.find(({ id }) => id === pageId).payment_intent
  return stripe.whileRefusing(
    { matching: `${intentId}/capture`, status: 400, message: "Not now" },
    async () => {
      await placed()
      return stripe.control("lapse", { intentId }).then(
        () => true,
        () => false,
      )
    },
  )
}

export async function checkOut(lane: Lane): Promise<Tracked | undefined> {
  const { world, dice } = lane
  const { bought, model, ...order } = await plan(lane)
  const { shopper, member, code } = order
  const usePoints = Boolean(member) && bought.length === 1
  if (!usePoints && dice.oneIn(4)) bought.push([world.scarce, 1])
  const [comesBack, lapses] = [!dice.oneIn(4), dice.oneIn(8)]

  let slotId = dice.oneIn(2) ? dice.pick<string>(world.van.slotIds) : null
  const givesUpSlot = dice.oneIn(5)

  /** Whoever loses a slot, or thinks better of it on the payment page, goes by courier. */
  async function askForSlot() {
    await shopper.choose({ deliveryId: world.van.id, slotId })
    const cart = await shopper.fillIn(world.van.details)
    const reply = cart.slot && (await shopper.try("payments", { quoteId: cart.quoteId }))
    if (reply && !reply.body.fields?.slotId && !reply.body.paymentUrl)
      throw new Error(JSON.stringify(reply.body))
    if (reply?.body.paymentUrl && !givesUpSlot) return
    world.count(reply?.body.paymentUrl ? "outcome: slot given up" : "outcome: slot full")
    slotId = null
  }

  const { pageId, cart } = await persist(async () => {
    await shopper.post("cart/clear")
    for (const [goods, quantity] of bought) await shopper.add(goods, quantity, "set")
    await shopper.choose({ usePoints, ...(code ? { addCode: code } : { removeCode: world.code }) })
    await shopper.choose({ substitutes: "all" })
    if (slotId) await askForSlot()
    const cart = await shopper.fillIn(slotId ? world.van.details : {})
    const { paymentUrl } = await shopper.post("payments", { quoteId: cart.quoteId })
    return { cart, pageId: paymentUrl.split("/").at(-1) }
  })
  // The cart drops the scarce product once it has gone.
  if (cart.lines.length < bought.length && bought.at(-1)![0] === world.scarce) bought.pop()
  await persist(async () => expect(await shopper.pay(pageId)).toContain("session_id"))

  const placed = () =>
    persist(async () => {
      if (comesBack) await shopper.comeBack(pageId)
      const [checkout] = await world.shop.sql(
        "select status, order_id from checkout where page_id = $1",
        [pageId],
      )
      expect(checkout.status).toMatch(/recorded|refused/)
      return checkout.order_id
    })
  let lapsed = false
  if (lapses && !world.isRefusing) {
    world.isRefusing = true
    lapsed = await letHoldLapse(world, pageId, placed)
    world.isRefusing = false
  }
  const id = await placed()
  if (!id) {
    expect(bought.at(-1)![0]).toBe(world.scarce)
    return void world.count("outcome: lost the last unit")
  }

  const expected = model(cart.points.spent)
  expected.slotId = slotId
  expected.allowsSubstitutes = true
  if (lapsed) {
    world.count("outcome: hold lapsed")
    expected.cancel()
  } else expected.paid = { by: "card", pence: expected.totalPence }
  return { ...order, id, model: expected, story: [lapsed ? "lapsed" : "checkout"] }
}

export async function takeByPhone(lane: Lane): Promise<Tracked> {
  const { world, dice } = lane
  const { bought, model, ...order } = await plan(lane)
  const payment = dice.pick(["link", "link", "account", "account", "cash"])
  const draft = {
    customerId: order.member?.customerId,
    details: { ...ADDRESS, email: order.email },
    lines: bought.map(([{ packId }, quantity]) => ({ packId, quantity })),
    codes: order.code ? [order.code] : [],
  }
  const { quoteId } = await world.tell("order-quote", draft)
  const { id } = await world.tell("shop-orders", { ...draft, quoteId, payment })
  const expected = model()
  expected.onAccount = payment === "account"
  if (payment === "cash") expected.paid = { by: "shop", pence: expected.totalPence }
  return { ...order, id, model: expected, story: [payment] }
}

export async function convertDraft(lane: Lane): Promise<Tracked> {
  const { world } = lane
  const { bought, model, ...order } = await plan(lane, true)
  const { id } = await persist(() =>
    world.admin.addDraft(
      { email: order.email, customer_id: order.member?.customerId },
      bought.map(([{ packId }, quantity]) => ({ variant_id: packId, quantity })),
    ),
  )
  const expected = model()
  expected.onAccount = true
  // Medusa's draft knows nothing of free delivery, and the shop will not charge another sum than staff saw.
  const differs = expected.deliveryLeft === 0
  const replies = await Promise.all(
    [1, 2].map(() => world.ask(`draft-orders/${id}/convert-to-order`)),
  )
  expect(replies).toMatchObject(Array(2).fill({ status: differs ? 400 : 200 }))
  if (differs) {
    world.count("outcome: draft repriced")
    const { customerId, details, lines, codes } = await world.read(`order-drafts/${id}`)
    const draft = { customerId, details, lines, codes }
    const { quoteId } = await world.tell("order-quote", draft)
    await world.tell("shop-orders", { ...draft, quoteId, payment: "account", draftId: id })
  }
  // Medusa keeps no sequence for lines that were added together.
  const packs = (await world.read(`shop-orders/${id}`)).lines.map(({ packId }) => packId)
  expected.lines.sort((a, b) => packs.indexOf(a.goods.packId) - packs.indexOf(b.goods.packId))
  return { ...order, id, model: expected, story: [differs ? "repriced draft" : "draft"] }
}
