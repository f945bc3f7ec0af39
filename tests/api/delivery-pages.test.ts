import { afterAll, beforeAll, expect, test } from "vitest"
import { formatSlot } from "../../backend/src/contracts/delivery/slot"
import { admin } from "../support/admin"
import { addVan, chooseSlot, everyDay, slotsFor } from "../support/delivery"
import { ADDRESS, shopperWith } from "../support/shopper"
import { Visitor } from "../support/visitor"

let van, rice, tofu, prawns

beforeAll(async () => {
  ;[van, rice, tofu, prawns] = await Promise.all([
    addVan(admin, {
      ...{ carries: ["ambient", "chilled"], coldPackPence: 150, freeFromPence: 2000 },
      slots: everyDay({ capacity: 1 }),
    }),
    admin.addProduct({ price: 10 }),
    admin.addProduct({ metadata: { temperature: "chilled" } }),
    admin.addProduct({ metadata: { temperature: "frozen" } }),
  ])
})

afterAll(() => van.switchOff())

/** Without the data that a page hands to its scripts. */
function textOf({ html }) {
  return /<main.*<\/main>/s
    .exec(html)![0]
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ")
}

async function visitorWith(...products) {
  const visitor = new Visitor()
  for (const { packId } of products) await visitor.open("/cart/lines", { packId })
  return visitor
}

const near = () => ({ postcode: van.postcode, shownPostcode: "" })

test("dropping goods takes only those that were named, and only once", async () => {
  const visitor = await visitorWith(rice, tofu, prawns)
  const { html } = await visitor.go("/cart")
  const [, named] = /name="dropFor" value="([^"]+)"/.exec(html)!
  const dropFor = named.replace(` ${tofu.packId}`, "")
  const first = await visitor.go("/cart", { dropFor })
  expect(first.html).toContain(`Removed from your cart: 1 × ${prawns.name}`)
  const second = await visitor.go("/cart", { dropFor })
  expect(second.html).not.toContain("Removed from your cart")
  expect(textOf(second)).toContain("Your Cart 2 items")
})

test("a van's threshold is offered only once it reaches the postcode, and never waives its fee", async () => {
  const visitor = await visitorWith(rice, tofu)
  expect(textOf(await visitor.go("/cart"))).not.toContain("for free delivery")
  expect(textOf(await visitor.go("/cart", near()))).toContain(
    "Add £7.60 more for free delivery, apart from a £1.50 cold-pack fee",
  )
})

test("a cart that nothing can take has no delivery price and no way to pay", async () => {
  const visitor = await visitorWith(rice)
  const cart = await visitor.go("/cart", { postcode: "JE2 3AB", shownPostcode: "" })
  for (const page of [cart, await visitor.go("/checkout")]) {
    expect(textOf(page)).toContain("Delivery Not available Total before delivery £10.00")
    expect(textOf(page)).not.toMatch(/Proceed to Checkout|Continue to Payment/)
  }
  expect(textOf(await visitor.go("/cart", near()))).toContain("Proceed to Checkout")
})

test("a time goes with its own option, and the cart says when it has filled", async () => {
  const [visitor, rival] = [await visitorWith(rice), await shopperWith([rice])]
  const slot = await chooseSlot(rival, van, 0)
  const { id: express } = (await rival.cart()).deliveryChoices.find(({ nextDay }) => nextDay)
  const form = { ...near(), [`slot.${van.id}`]: slot.id }
  expect(textOf(await visitor.go("/cart", { ...form, deliveryId: express }))).toContain("£17.99")
  // As when the van was ticked only by default.
  const booked = await visitor.go("/cart", { ...form, deliveryId: van.id, shownDelivery: van.id })
  expect(textOf(booked)).toContain(`${formatSlot(slot)} Change time`)

  await rival.openPage(van.details)
  expect(textOf(await visitor.go("/cart"))).toContain(`${formatSlot(slot)} is now full`)
})

test("the checkout asks for a Roman name only when a courier needs one", async () => {
  const visitor = await visitorWith(rice)
  const form = { ...ADDRESS, email: "wang@example.com", intent: "pay" }
  expect(textOf(await visitor.go("/checkout", form))).not.toContain("Roman letters")
  expect(textOf(await visitor.go("/checkout", { ...form, lastName: "王" }))).toContain(
    "Name in Roman letters Please give the name in Roman letters too",
  )
})

test("the e-mail's link moves a slot, and the order's page follows the van", async () => {
  const shopper = await shopperWith([rice])
  const [, , held, wanted, later] = await slotsFor(shopper, van)
  await chooseSlot(shopper, van, 2)
  const { id } = await shopper.buy(van.details)
  await expect.poll(() => admin.mailTo(shopper.email)).not.toEqual([])
  const [, key] = /\?key=([\w-]+)/.exec(JSON.stringify(await admin.mailTo(shopper.email)))!
  const [visitor, order] = [new Visitor(), `/order-confirmation/${id}`]
  expect(textOf(await visitor.go(`${order}/slot`))).toContain("To move it, use the link")

  const move = ({ id: slotId }) =>
    visitor.go(`${order}/slot?key=${key}`, { slotId, slotBefore: held.id })
  for (const page of [await move(wanted), await move(wanted)])
    expect(textOf(page)).toContain(`Your delivery time ${formatSlot(wanted)}`)
  expect(textOf(await move(later))).toContain(`has just been moved to ${formatSlot(wanted)}`)

  await admin.post("van-stops/set-out", { stops: [{ id, slotId: wanted.id }], early: true })
  expect(textOf(await move(later))).toContain("Status Out for delivery")
  await admin.post(`van-stops/${id}/bring-back`, { reason: "nobodyIn" })
  expect(textOf(await visitor.go(order))).toContain("Nobody answered the door")
  await admin.post(`shop-orders/${id}/slots`, { slotId: later.id })
  expect(textOf(await visitor.go(order))).toContain("Status Rebooked")
})
