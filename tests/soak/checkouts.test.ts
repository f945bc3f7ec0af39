import { afterAll, expect, test, vi } from "vitest"
import { freePort } from "../../cli/programs/free-port"
import { ScratchShop } from "../../cli/shop/scratch-shop"
import { Admin } from "../support/admin"
import { startMailServer } from "../support/mail-server"
import { Shop } from "../support/shop"
import { Shopper } from "../support/shopper"
import { StripeStandIn } from "../support/stripe"

const CHECKOUTS = 200
const AT_ONCE = 4
const CHECKOUTS_BETWEEN_FAULTS = 15
const STOCK = [5000, 5000, 5000, 30]

const scratch = await ScratchShop.create()
const shop = new Shop(scratch.url, scratch.dataDir)
const [admin, stripe] = [new Admin(shop), new StripeStandIn(shop)]
const smtpPort = await freePort()
const mail = await startMailServer(smtpPort)
const faults = { backendKills: 0, databaseCrashes: 0, webhooksDropped: 0, neverCameBack: 0 }

afterAll(async () => {
  await scratch.remove()
  await mail.stop()
})

/** As a shopper does when the shop is down: the same again, until it works. */
const persist = <Result>(work: () => Promise<Result>) =>
  vi.waitFor(work, { timeout: 240_000, interval: 500 })

function strike(round: number) {
  if (round % 3 === 0) {
    shop.crashDatabase()
    faults.databaseCrashes += 1
  } else {
    shop.killBackend()
    faults.backendKills += 1
  }
}

async function checkOut(number: number, products) {
  const shopper = new Shopper(shop)
  const [dropped, comesBack] = [number % 3 === 0, number % 4 !== 0]
  if (dropped) await stripe.control("webhooks", { mode: "drop", email: shopper.email })
  faults.webhooksDropped += Number(dropped)
  faults.neverCameBack += Number(!comesBack)

  await persist(() => shopper.add(products[number % 3], 1 + (number % 5), "set"))
  const pageId = await persist(async () => {
    // The scarce product, while it lasts. Once it has gone, the cart drops it.
    if (number % 2) await shopper.add(products[3], 1, "set")
    return shopper.openPage()
  })
  await shopper.pay(pageId)
  if (number % CHECKOUTS_BETWEEN_FAULTS === 0) {
    await persist(async () => expect(await shop.health()).toBe(200))
    await persist(async () => strike(number / CHECKOUTS_BETWEEN_FAULTS))
  }
  if (comesBack) await persist(() => shopper.comeBack(pageId))
  return shopper.email
}

test("after 200 checkouts among crashes, charges, orders, stock and e-mails agree", async () => {
  const SMTP_URL = `smtp://127.0.0.1:${smtpPort}`
  await scratch.open({ SWEEP_SECONDS: "2", SMTP_URL }, ["--no-demo"])
  const products = await Promise.all(
    STOCK.map((stock, index) =>
      admin.addProduct({ stock, price: 1.99 + index, zeroRated: index === 1 }),
    ),
  )
  const [began, emails] = [Date.now(), [] as string[]]
  let started = 0
  const queue = async () => {
    while (started < CHECKOUTS) emails.push(await checkOut(++started, products))
  }
  await Promise.all(Array.from({ length: AT_ONCE }, queue))
  const unfinished = `select id from checkout where status not in ('paid', 'refused', 'expired')
    union all select id from outgoing_mail where status <> 'sent'`
  await persist(async () => expect(await shop.sql(unfinished)).toEqual([]))

  const totals = { orders: 0, refused: 0, chargedPence: 0, emails: 0, sentTwice: 0 }
  for (const email of emails) {
    const { charges, intents } = await stripe.ledgerOf(email)
    const orders = await Promise.all((await admin.orderIdsOf(email)).map((id) => admin.order(id)))
    const paid = orders.map(({ total, payment_status }) => [
      Math.round(total * 100),
      payment_status,
    ])
    expect(paid, email).toEqual(charges.map((pence) => [pence, "captured"]))
    expect(
      intents.map(({ status }) => status),
      email,
    ).toEqual([orders.length ? "succeeded" : "canceled"])
    // A confirmation, or word that the hold was released.
    const copies = mail.to(email)
    expect(new Set(copies.map(({ messageId }) => messageId)).size, email).toBe(1)
    totals[orders.length ? "orders" : "refused"] += 1
    totals.chargedPence += charges[0] ?? 0
    totals.emails += 1
    totals.sentTwice += copies.length - 1
  }
  for (const [index, product] of products.entries()) {
    const [{ sold }] = await shop.sql(
      `select coalesce(sum(item.quantity), 0)::int as sold from order_item item
       join order_line_item line on line.id = item.item_id join "order" o on o.id = item.order_id
       where line.variant_id = $1 and o.deleted_at is null`,
      [product.packId],
    )
    expect(await admin.stockOf(product)).toEqual({ stocked: STOCK[index], reserved: sold })
    expect(sold).toBeLessThanOrEqual(STOCK[index])
  }
  const invoices = await shop.sql("select sequence from issued_document order by sequence")
  expect(invoices.map(({ sequence }) => sequence)).toEqual(
    Array.from({ length: totals.orders }, (_, index) => index + 1),
  )
  console.table({ ...faults, ...totals, seconds: Math.round((Date.now() - began) / 1000) })
})
