import { randomInt } from "node:crypto"
import { beforeAll, expect, test } from "vitest"
import { admin, Admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { shop, unique } from "../support/shop"
import { ADDRESS, member, Shopper } from "../support/shopper"
import { stripe } from "../support/stripe"
import { tablesHolding } from "../support/traces"

let product
beforeAll(async () => void (product = await admin.addProduct()))

const newPhone = () => `07700 9${randomInt(10_000, 100_000)}`
const guestAt = ({ email }) => Object.assign(new Shopper(), { email })
const medusaAddress = (phone: string) => ({
  first_name: "Test",
  address_1: "2 Example Street",
  country_code: "gb",
  phone,
})

async function buy(shopper: Shopper, phone = "") {
  await shopper.add(product)
  return shopper.buy({ phone })
}

async function customerId({ email }, has_account: boolean) {
  const query = new URLSearchParams({ email, has_account: String(has_account) })
  return (await admin.get(`customers?${query}`)).customers[0].id
}

async function draftFor(customer_id: string, phone: string) {
  const { regionId, salesChannelId } = await admin.shopIds()
  const { draft_order } = await admin.post("draft-orders", {
    customer_id,
    region_id: regionId,
    sales_channel_id: salesChannelId,
    shipping_address: medusaAddress(phone),
    items: [{ variant_id: product.packId, quantity: 1 }],
  })
  return draft_order.id
}

test("deleting a customer in the dashboard erases them, and their open order can be shipped and refunded", async () => {
  const [shopper, phone, corrected] = [await member(), newPhone(), newPhone()]
  const id = await customerId(shopper, true)
  await admin.ship((await buy(guestAt(shopper), phone)).id, "TRACK-3")
  const order = await buy(shopper, phone)
  await shopper.post("account/addresses", { ...ADDRESS, phone })
  await shopper.subscribe()
  await admin.post(`customers/${id}`, { phone, company_name: phone, metadata: { other: phone } })
  await admin.post(`orders/${order.id}`, { shipping_address: medusaAddress(corrected) })
  await admin.post(`orders/${order.id}`, { email: `new-${shopper.email}` })
  await draftFor(id, phone)
  await shopper.add(product)
  await shopper.openPage({ phone })
  const invoice = () => shop.sql("select content from issued_document where id = $1", [order.id])
  const issued = await invoice()

  const replies = await Promise.all([1, 2].map(() => admin.delete(`customers/${id}`)))
  expect(replies).toEqual(Array(2).fill({ id, object: "customer", deleted: true }))
  expect(await tablesHolding(shop, shopper.email, phone, corrected)).toEqual([])
  expect(await shopper.account()).toBeNull()
  expect((await admin.get(`audit?q=${id}`)).rows[0].action).toBe("delete_customer")

  await admin.ship(order.id, "TRACK-4")
  expect((await admin.tryRefund(order.id)).status).toBe(200)
  expect((await stripe.ledgerOf(shopper.email)).refunds).toEqual([739])
  expect(await admin.get(`shop-orders/${order.id}`)).toMatchObject({
    status: "Shipped",
    recipient: { address: expect.stringContaining("2 Example Street"), phone: "" },
  })
  expect([await invoice(), await tablesHolding(shop, shopper.email, phone)]).toEqual([issued, []])

  await (await shopper.register()).verify()
  expect((await shopper.get("account/orders")).orders).toEqual([])
})

test("what staff typed on a customer's orders is erased with them, and nothing else of the ledger can change", async () => {
  const [order, note] = [await TestOrder.buy([[product, 3]]), unique("Ask for Mrs Wong ")]
  await order.update({ status: "Delivered" })
  await order.do("refunds", { lines: [{ packId: product.packId, pence: 50 }], note })
  const { id } = (await admin.post("returns", { order_id: order.id, internal_note: note })).return
  const item = { ...(await order.itemOf(product)), internal_note: note, description: note }
  await admin.post(`returns/${id}/request-items`, { items: [item] })
  await admin.post(`returns/${id}/request`)
  expect(await tablesHolding(shop, note)).toEqual(expect.arrayContaining(["order_entry", "refund"]))

  await admin.delete(`customers/${await customerId(order.shopper, false)}`)
  expect(await tablesHolding(shop, note)).toEqual([])
  expect(await order.read()).toMatchObject({ refundedPence: 50 })
  const forged = `update order_entry set event = event || '{"pence": 1}' where order_id = $1`
  await expect(shop.sql(forged, [order.id])).rejects.toThrow("cannot be changed")
})

test("a guest is erased, with their unpaid page, their cart and their use of a code", async () => {
  const [guest, phone] = [new Shopper(), newPhone()]
  const budget = { type: "use_by_attribute", attribute: "customer_email", limit: 5 }
  const { campaign } = await admin.post("campaigns", {
    name: "Five each",
    campaign_identifier: unique("five-"),
    budget,
  })
  const code = await admin.addPromotion(
    { type: "percentage", value: 10 },
    { campaign_id: campaign.id },
  )
  await guest.add(product)
  await guest.choose({ addCode: code })
  await guest.buy({ phone })
  await guest.subscribe()
  await guest.add(product)
  const page = await guest.openPage({ phone })
  expect(await tablesHolding(shop, guest.email)).toContain("promotion_campaign_budget_usage")

  await admin.delete(`customers/${await customerId(guest, false)}`)
  expect(await tablesHolding(shop, guest.email, phone)).toEqual([])
  expect((await stripe.ledgerOf(guest.email)).sessions).toContainEqual(
    expect.objectContaining({ id: page, status: "expired" }),
  )
})

test("a customer whom staff typed in is erased, from a draft and a transferred order too", async () => {
  const [email, phone, other] = [`${unique("Typed-")}@example.com`, newPhone(), new Shopper()]
  const { customer } = await admin.post("customers", { email, phone })
  await admin.post(`customers/${customer.id}/addresses`, medusaAddress(phone))
  const [kept, moved] = [await draftFor(customer.id, phone), await draftFor(customer.id, "")]
  await admin.post(`draft-orders/${kept}`, { shipping_address: medusaAddress(newPhone()) })
  await admin.post(`orders/${moved}/transfer/guest`, { email: other.email })

  await admin.delete(`customers/${customer.id}`)
  expect(await tablesHolding(shop, email, phone)).toEqual([])
  expect((await admin.get(`draft-orders/${kept}`)).draft_order.items).toHaveLength(1)
  expect((await admin.order(moved)).email).toBe(other.email)
})

test("an unverified account is erased without the guest who has its address", async () => {
  const [stranger, phone] = [await new Shopper().register(), newPhone()]
  const guest = guestAt(stranger)
  await buy(stranger, phone)
  const order = await buy(guest)

  await admin.delete(`customers/${await customerId(stranger, true)}`)
  expect(await tablesHolding(shop, phone)).toEqual([])
  expect((await guest.order(order.id)).personal.email).toBe(guest.email)
  expect(await admin.mailTo(guest.email)).toHaveLength(1)
  await admin.delete(`customers/${await customerId(guest, false)}`)
  expect(await tablesHolding(shop, guest.email)).toEqual([])
})

test("a guest is erased without the verified account that has their address", async () => {
  const [owner, phone] = [await member(), newPhone()]
  await owner.subscribe()
  await buy(guestAt(owner), phone)
  const order = await buy(owner)

  await admin.delete(`customers/${await customerId(owner, false)}`)
  expect(await tablesHolding(shop, phone)).toEqual([])
  expect(await owner.get("account/data")).toMatchObject({
    orders: [{ number: order.number, contact: { email: owner.email } }],
    newsletter: [{ email: owner.email }],
    emails: [{ subject: expect.stringContaining("Verify") }, {}],
  })
})

test("erasing a staff member's shopping account leaves their staff login alone", async () => {
  const [staff, phone] = [Object.assign(new Shopper(), shop.login), newPhone()]
  await staff.signIn()
  await staff.post("account", { name: "The Owner", phone })
  const [{ id }] = await shop.sql(
    "select id from shopper_account where email = $1 and staff_id is not null",
    [staff.email],
  )
  await admin.delete(`customers/${id}`)
  expect([await staff.account(), await tablesHolding(shop, phone)]).toEqual([null, []])
  expect((await new Admin().get("users/me")).user.email).toBe(staff.email)
  await staff.signIn()
  expect(await staff.account()).toMatchObject({ isStaff: true })
})

test("an erasure that is cut short leaves the customer listed, and asking again finishes it", async () => {
  const [shopper, phone] = [await member(), newPhone()]
  await buy(guestAt(shopper), phone)
  await shopper.subscribe()
  const id = await customerId(shopper, true)
  await shop.sql(
    `alter table customer add constraint jam check (id <> '${id}' or email is not null)`,
  )
  try {
    expect((await admin.try(`customers/${id}`, undefined, "DELETE")).status).toBe(500)
  } finally {
    await shop.sql("alter table customer drop constraint jam")
  }
  await shopper.signIn()
  await admin.delete(`customers/${await customerId(shopper, true)}`)
  expect(await tablesHolding(shop, shopper.email, phone)).toEqual([])
})

test("a page paid while Stripe could not be asked still becomes an order, without the details", async () => {
  const [shopper, phone] = [await member(), newPhone()]
  const id = await customerId(shopper, true)
  await shopper.add(product)
  const page = await shopper.openPage({ phone })
  await stripe.whileDown(() => admin.delete(`customers/${id}`))
  await shopper.pay(page)
  const { orderId } = await shopper.comeBack(page)
  expect((await admin.order(orderId)).shipping_address.address_1).toBe(ADDRESS.address)
  expect(await tablesHolding(shop, shopper.email, phone)).toEqual([])
})
