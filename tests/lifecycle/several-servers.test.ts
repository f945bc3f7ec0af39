import { afterAll, beforeAll, expect, test } from "vitest"
import { freePort } from "../../cli/programs/free-port"
import { Admin } from "../support/admin"
import { startMailServer } from "../support/mail-server"
import { startRedis } from "../support/redis"
import { expectBusyMomentToEnd } from "../support/busy-moment"
import { addVan, everyDay, raceForSlot } from "../support/delivery"
import { createScratch } from "../support/scratch"
import { call, newAddress, Shop } from "../support/shop"
import { Shopper } from "../support/shopper"
import { StripeStandIn } from "../support/stripe"
import { Visitor } from "../support/visitor"

const scratch = await createScratch()
const shop = new Shop(scratch.url, scratch.dataDir)
const [admin, stripe] = [new Admin(shop), new StripeStandIn(shop)]
const [smtpPort, redisPort] = [await freePort(), await freePort()]
const mail = await startMailServer(smtpPort)
let redis = await startRedis(redisPort)

beforeAll(async () => {
  const SMTP_URL = `smtp://127.0.0.1:${smtpPort}`
  await scratch.open({ REDIS_URL: redis.url, SERVERS: "2", SWEEP_SECONDS: "1", SMTP_URL }, [
    "--no-demo",
  ])
}, 600_000)

afterAll(async () => {
  await scratch.remove()
  await Promise.all([redis.stop(), mail.stop()])
})

async function paidShopper(product, server: number) {
  const shopper = Object.assign(new Shopper(shop), { server })
  await stripe.control("webhooks", { mode: "drop", email: shopper.email })
  await shopper.add(product)
  return { shopper, pageId: await shopper.openPage() }
}

async function mailSettles() {
  const waiting = () => shop.sql("select from outgoing_mail where status = 'waiting'")
  await expect.poll(waiting).toEqual([])
}

test("six shoppers on two servers pay for the last two units, and two are charged", async () => {
  const product = await admin.addProduct({ stock: 2 })
  const racers = await Promise.all([0, 1, 0, 1, 0, 1].map((server) => paidShopper(product, server)))
  await Promise.all(racers.map(({ shopper, pageId }) => shopper.pay(pageId)))
  const outcomes = await Promise.all(racers.map(({ shopper, pageId }) => shopper.comeBack(pageId)))

  expect(outcomes.filter(({ status }) => status === "ordered")).toHaveLength(2)
  expect(await admin.stockOf(product)).toEqual({ stocked: 2, reserved: 2 })
  for (const [index, { shopper }] of racers.entries()) {
    const { charges } = await stripe.ledgerOf(shopper.email)
    expect(charges).toEqual(outcomes[index].status === "ordered" ? [739] : [])
  }
})

test("20 shoppers on two servers race for 3 places in a slot, and 3 get them", async () => {
  const [product, van] = [
    await admin.addProduct(),
    await addVan(admin, { slots: everyDay({ capacity: 3 }) }),
  ]
  const shoppers = Array.from({ length: 20 }, (_, index) =>
    Object.assign(new Shopper(shop), { server: index % 2 }),
  )
  await Promise.all(shoppers.map((shopper) => shopper.add(product)))
  const { winners, refusals } = await raceForSlot(shoppers, van)
  expect([winners.length, refusals]).toEqual([
    3,
    Array(17).fill(expect.stringContaining("another time")),
  ])
})

test("a payment that reaches both servers at once makes one order and one e-mail", async () => {
  const { shopper, pageId } = await paidShopper(await admin.addProduct(), 0)
  const otherTab = Object.assign(new Shopper(shop), { cartId: shopper.cartId, server: 1 })
  await shopper.pay(pageId)
  await Promise.all([shopper, otherTab, shopper, otherTab].map((tab) => tab.comeBack(pageId)))

  await mailSettles()
  expect(await admin.orderIdsOf(shopper.email)).toHaveLength(1)
  expect(mail.to(shopper.email)).toHaveLength(1)
})

test("staff actions among checkouts all finish, with the locks in Redis", () =>
  expectBusyMomentToEnd(shop))

test("a worker killed while placing an order and writing a stock e-mail leaves both for the next", async () => {
  const [product, awaited] = [await admin.addProduct(), await admin.addProduct({ stock: 0 })]
  const { shopper, pageId } = await paidShopper(product, 0)
  const request = { packId: awaited.packId, email: "waiting@example.com" }
  for (const server of [0, 1])
    await Object.assign(new Shopper(shop), { server }).post("stock-alerts", request)
  // Holds the worker with the order written, but not yet its stock.
  const blocker = await shop.lockTable("reservation_item")
  await shopper.pay(pageId)
  const blocked =
    "select from pg_locks where relation = 'reservation_item'::regclass and not granted"
  await expect.poll(() => shop.sql(blocked)).not.toEqual([])
  // And with a back-in-stock request deleted, but its e-mail not yet stored.
  const outbox = await shop.lockTable("outgoing_mail")
  await admin.setStock(awaited, 1)
  const storing = `select from pg_stat_activity
    where wait_event_type = 'Lock' and starts_with(query, 'insert into outgoing_mail')
      and pid in (select pid from pg_locks where relation = 'stock_alert'::regclass)`
  await expect.poll(() => shop.sql(storing)).not.toEqual([])
  process.kill(shop.running.pids.worker, "SIGKILL")
  await Promise.all([blocker.end(), outbox.end()])

  await expect.poll(() => mail.to(shopper.email), { timeout: 180_000 }).not.toEqual([])
  await expect.poll(() => mail.to(request.email)).not.toEqual([])
  await mailSettles()
  expect(mail.to(request.email)).toHaveLength(1)
  expect(mail.to(shopper.email)).toMatchObject([{ text: expect.stringContaining("£7.39") }])
  expect(await admin.orderIdsOf(shopper.email)).toHaveLength(1)
  expect((await stripe.ledgerOf(shopper.email)).charges).toEqual([739])
  expect(await admin.stockOf(product)).toEqual({ stocked: 100, reserved: 1 })
})

test("a rate limit is counted in Redis, so it outlives the storefront", async () => {
  const headers = { "x-forwarded-for": newAddress() }
  const signIn = async () => (await call(`${shop.url}/auth/user/emailpass`, headers, {})).status
  for (let attempt = 0; attempt < 20; attempt++) expect(await signIn()).not.toBe(429)
  const { storefront } = shop.running.pids
  process.kill(storefront, "SIGKILL")
  await expect.poll(() => shop.running.pids.storefront).not.toBe(storefront)
  await expect.poll(() => shop.health()).toBe(200)
  expect(await signIn()).toBe(429)
})

test("while Redis is down the health check fails, and guests can still browse", async () => {
  await redis.stop()
  expect(await call(`${shop.url}/healthz`, {})).toMatchObject({
    status: 503,
    body: { cause: "redis" },
  })
  expect((await new Visitor(shop).open("/products/all")).status).toBe(200)
  redis = await startRedis(redisPort)
  await expect.poll(() => shop.health()).toBe(200)
})

test("when Redis comes back empty, however soon, the sweeps and events go on", async () => {
  const { worker } = shop.running.pids
  for (let restarts = 0; restarts < 3; restarts++) {
    await redis.stop()
    redis = await startRedis(redisPort)
  }
  const { shopper, pageId } = await paidShopper(await admin.addProduct(), 0)
  await shopper.pay(pageId)
  await expect.poll(() => mail.to(shopper.email)).toHaveLength(1)
  await admin.post("invites", { email: "invited@example.com" })
  await expect.poll(() => mail.to("invited@example.com")).toHaveLength(1)
  expect(shop.running.pids.worker).toBe(worker)
})

test("with one server dead, shoppers and staff are served by the other", async () => {
  shop.killBackend()
  for (let page = 0; page < 4; page++)
    expect((await new Visitor(shop).open("/products/all")).status).toBe(200)
  expect((await admin.try("shop-categories")).status).toBe(200)
})
