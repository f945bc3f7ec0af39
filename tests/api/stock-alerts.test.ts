import { describe, expect, test, vi } from "vitest"
import { MOST_ALERTS } from "#contracts/stock-alerts/stock-alert"
import { admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { shop, unique } from "../support/shop"
import { member, Shopper } from "../support/shopper"
import { tablesHolding } from "../support/traces"
import { Visitor } from "../support/visitor"

const soldOut = (facts = {}) => admin.addProduct({ stock: 0, ...facts })
const ask = (shopper: Shopper, { packId }) =>
  shopper.post("stock-alerts", { packId, email: shopper.email })
const listed = async (shopper: Shopper) =>
  (await shopper.get("stock-alerts")).waiting.map(({ packId }) => packId)
const stored = ({ email }) => shop.sql("select pack_id from stock_alert where email = $1", [email])
const waitingFor = async ({ name }) =>
  (await admin.get(`stock?q=${encodeURIComponent(name)}`)).rows[0].waiting

async function guestWaitingFor(...products) {
  const guest = new Shopper()
  for (const product of products) await ask(guest, product)
  return guest
}

/** In one statement, as an import writes it. */
function restock(...products) {
  return shop.sql(
    `update inventory_level set stocked_quantity = 5, raw_stocked_quantity = '{"value":"5","precision":20}'
     where inventory_item_id = any($1)`,
    [products.map(({ itemId }) => itemId)],
  )
}

/** Spares the wait for a second sweep. */
function asIfBackForAnHour({ packId }) {
  return shop.sql(
    "update stock_alert set back_since = now() - interval '1 hour' where pack_id = $1",
    [packId],
  )
}

async function mailFor(shopper: Shopper) {
  const arrived = async () => (await admin.mailTo(shopper.email)).length > 0
  await vi.waitUntil(arrived, { timeout: 60_000, interval: 200 })
  return admin.mailTo(shopper.email)
}

// Side by side, so that they wait for the same sweeps.
describe.concurrent("when stock comes back", () => {
  test.for<[string, (product) => Promise<() => Promise<unknown>>]>([
    [
      "on the stock page",
      async (product) => {
        await admin.setStock(product, 0)
        return () => admin.post(`stock/${product.packId}`, { stock: { from: 0, to: 4 } })
      },
    ],
    [
      "on Medusa's Inventory page",
      async (product) => {
        await admin.setStock(product, 0)
        return () => admin.setStock(product, 4)
      },
    ],
    [
      "from a cancelled order",
      async (product) => {
        const order = await TestOrder.buy([[product]])
        return () => order.update({ status: "Cancelled" })
      },
    ],
    [
      "from a released hold",
      async ({ itemId }) => {
        const { reservation } = await admin.post("reservations", {
          inventory_item_id: itemId,
          location_id: (await admin.shopIds()).stockLocationId,
          quantity: 1,
        })
        return () => admin.delete(`reservations/${reservation.id}`)
      },
    ],
  ])("%s, one e-mail is sent and the request is gone", async ([, sellOut]) => {
    const product = await admin.addProduct({ stock: 1 })
    const bringBack = await sellOut(product)
    const guest = await guestWaitingFor(product, product)
    await bringBack()
    await asIfBackForAnHour(product)
    expect(await mailFor(guest)).toMatchObject([
      {
        subject: `Back in stock: ${product.name}, 400 g`,
        text: expect.stringContaining(`/product/${product.slug}?size=${product.packId}`),
      },
    ])
    expect(await stored(guest)).toEqual([])
  })

  test("what returns together makes one e-mail, without what is off sale, and its link cancels the rest", async () => {
    const [soy, rice, withdrawn, deleted] = await Promise.all([
      soldOut({ title: "Soy <b> 400g", subtitle: "生抽", metadata: { brands: ["Amoy"] } }),
      ...[1, 2, 3].map(() => soldOut()),
    ])
    const guest = await guestWaitingFor(soy, rice, withdrawn, deleted)
    await admin.post(`products/${withdrawn.id}`, { status: "draft" })
    await admin.delete(`products/${deleted.id}`)
    await restock(soy, rice, withdrawn, deleted)

    const [{ subject, text, html }, ...others] = await mailFor(guest)
    expect([subject, others]).toEqual(["Back in stock: Amoy Soy <b> 400g (生抽) and 1 more", []])
    expect(html).toContain("Soy &lt;b&gt;")
    expect(text).toContain(rice.name)
    for (const { name } of [withdrawn, deleted]) expect(text).not.toContain(name)

    const [link] = /\/stock-alerts\/stop\/[\w~-]+/.exec(text)!
    await new Visitor().go(link)
    expect((await new Visitor().go(`${link}x`, {})).status).toBe(404)
    expect(await stored(guest)).toContainEqual({ pack_id: withdrawn.packId })
    expect((await new Visitor().go(link, {})).html).toContain("They are cancelled")
    expect(await tablesHolding(shop, guest.email)).toEqual(["outgoing_mail"])
  })

  test("an inbox gets three e-mails a day, however it is spelt", async () => {
    const [product, name] = [await soldOut(), unique("victim")]
    const email = (tag: number) => `${name}+${tag}@example.com`
    for (const tag of [1, 2, 3, 4])
      await ask(Object.assign(new Shopper(), { email: email(tag) }), product)
    expect(await waitingFor(product)).toBe(1)
    const last = await guestWaitingFor(product)
    await restock(product)
    await asIfBackForAnHour(product)

    await mailFor(last)
    expect(await admin.mailTo(name)).toHaveLength(3)
    expect(await stored({ email: email(4) })).toHaveLength(1)
  })

  test("a guest asks without scripts, and the reply is the same the second time", async () => {
    const [product, { email }] = [await soldOut(), new Shopper()]
    const page = `/product/${product.slug}`
    const send = (typed: string) =>
      new Visitor().go(page, { intent: "alert", packId: product.packId, email: typed })
    // Asking waits for the index, which pages only poll.
    await guestWaitingFor(product)
    expect((await new Visitor().go(page)).html).toContain("E-mail me when it is back")
    expect(await send("no one")).toMatchObject({
      status: 400,
      html: expect.stringMatching(/value="no one".*Please enter a valid email address/),
    })
    for (const typed of [email, ` ${email.toUpperCase()}`])
      expect((await send(typed)).html).toContain(`We will e-mail ${email} once`)
    expect(await waitingFor(product)).toBe(2)

    await restock(product)
    expect((await send(email)).html).toContain("this is back in stock now")
  })

  test("a member sees, cancels, downloads and erases their requests, and a stranger's account cannot", async () => {
    const [early, late, owner] = await Promise.all([soldOut(), soldOut(), new Shopper().register()])
    await ask(Object.assign(new Shopper(), { email: owner.email }), early)
    expect(await listed(owner)).toEqual([])
    await ask(owner, early)
    await owner.post("stock-alerts/cancel", { packId: early.packId })
    expect([await listed(owner), await waitingFor(early)]).toEqual([[], 1])

    await owner.verify()
    expect(await owner.post("stock-alerts", { packId: late.packId, email: "a@b.example" })).toEqual(
      {
        email: owner.email,
      },
    )
    expect(await listed(owner)).toEqual([late.packId, early.packId])
    const visitor = new Visitor()
    await visitor.go("/login", { email: owner.email, password: owner.password })
    const { html } = await visitor.go("/account", { intent: "cancelAlert", id: late.packId })
    expect([html.includes(early.name), html.includes(late.name)]).toEqual([true, false])
    expect((await owner.get("account/data")).stockAlerts).toMatchObject([
      { product: `${early.name}, 400 g` },
    ])
    await owner.post("account/delete", { currentPassword: owner.password })
    expect(await stored(owner)).toEqual([])
  })

  test("past the cap a member is told, and a guest's oldest request makes way", async () => {
    const sizes = Array.from({ length: MOST_ALERTS + 1 }, (_, at) => `${at + 1} kg`)
    const { id } = await soldOut({
      options: [{ title: "Size", values: sizes }],
      variants: sizes.map((title) => ({
        title,
        options: { Size: title },
        prices: [{ currency_code: "gbp", amount: 1 }],
      })),
    })
    const packs = await shop.sql(
      'select id as "packId" from product_variant where product_id = $1',
      [id],
    )
    const [guest, owner] = await Promise.all([guestWaitingFor(...packs), member()])
    const kept = await stored(guest)
    expect(kept).toHaveLength(MOST_ALERTS)
    expect(kept).not.toContainEqual({ pack_id: packs[0].packId })

    const replies = await Promise.all(packs.map((pack) => owner.try("stock-alerts", pack)))
    expect(replies.filter(({ status }) => status !== 200)).toMatchObject([
      { body: { message: expect.stringContaining(`already waiting for ${MOST_ALERTS}`) } },
    ])
  })
})
