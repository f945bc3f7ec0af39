import { expectFilesToAgree } from "../support/accountant"
import { scryptSync } from "node:crypto"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import path from "node:path"
import pg from "pg"
import { afterAll, expect, test } from "vitest"
import { DEFAULT_LOOK, LANTERN } from "#contracts/look/look"
import { countRows, PASSWORD, readFacts } from "../released/facts"
import released from "../released/shop.json"
import { Admin } from "../support/admin"
import { createScratch } from "../support/scratch"
import { call, Shop } from "../support/shop"
import { Shopper } from "../support/shopper"
import { StripeStandIn } from "../support/stripe"
import { startTlsOnlyDatabase } from "../support/tls-database"
import { expectStockToAddUp } from "../support/stock"

const { made, facts, rows } = released
const scratch = await createScratch({ withTables: false })
const shop = new Shop(scratch.url, scratch.dataDir)
const [admin, stripe] = [new Admin(shop), new StripeStandIn(shop)]
// So that restoring, the backup, the migrations and the shop are all seen to keep to TLS.
const database = await startTlsOnlyDatabase()
const settings = {
  SWEEP_SECONDS: "1",
  DATABASE_URL: `${database.url}&sslrootcert=${encodeURIComponent(database.certificate)}`,
}

/** Rows that the shop clears as they age, so how many remain depends on today's date. */
const PASSING = /^(cart|attempt|catalogue_change|checkout|shopper_login|workflow_execution)/

/** A secret key of the colleague's, and one that a script made in nobody's name. */
const KEYS = { [made.colleague]: "sk_made_by_a_colleague", nobody: "sk_nobody_made_this" }

/** The backup has no secret key, open invitation, report, half-made order or deleted guest, so they are stored as that version would. */
async function addWhatItLacks() {
  const client = new pg.Client(settings.DATABASE_URL)
  await client.connect()
  for (const [maker, key] of Object.entries(KEYS)) {
    await client.query(
      `insert into api_key (id, title, type, salt, token, redacted, created_by)
       values ($1, $1, 'secret', 'salt', $2, $3, coalesce((select id from "user" where email = $4), ''))`,
      [
        key,
        scryptSync(key, "salt", 64).toString("hex"),
        `${key.slice(0, 6)}***${key.slice(-3)}`,
        maker,
      ],
    )
  }
  await client.query(
    "insert into invite (id, email, token, expires_at) values ('invite_open', 'open@example.com', 'token', now() + interval '1 day')",
  )
  await client.query(
    `insert into forum_report (id, kind, target_id, reason, resolved_at) values
       ('decided', 'post', $1, 'Rude', now() - interval '1 year'), ('open', 'post', $1, 'Rude', null),
       ('of a deleted post', 'post', 'post_gone', 'Rude', null)`,
    [facts.threads.rice[1].id],
  )
  await client.query(
    `insert into "order" (id, currency_code, customer_id, email, metadata)
     select 'order_half_made', 'gbp', customer_id, cart.email, cart.metadata
     from checkout join cart on cart.id = order_cart_id where status = 'open'`,
  )
  await client.query(
    `insert into customer (id, email, deleted_at) values ('cus_gone', 'changed@example.com', now());
     insert into cart (id, currency_code, customer_id, metadata) values ('cart_gone', 'gbp', 'cus_gone', '{"checkout_id": "chk_gone"}');
     insert into checkout (id, status, cart_id, order_cart_id, terms_id, email, snapshot)
     select 'chk_gone', 'paid', '', 'cart_gone', '', 'gone@example.com', snapshot from checkout where status = 'open'`,
  )
  await client.end()
}

/** The one page that was left open has long since run out. */
function reopenPaymentPage() {
  const file = path.join(shop.dataDir, "demo-payments.jsonl")
  const later = `"expires_at":${Math.floor(Date.now() / 1000) + 3600}`
  writeFileSync(file, readFileSync(file, "utf8").replace(/"expires_at":\d+/g, later))
}

afterAll(async () => {
  await scratch.remove()
  await database.remove()
})

test("a database that requires TLS is refused without it, and with a certificate unknown", async () => {
  for (const DATABASE_URL of [database.url.split("?")[0], database.url]) {
    const start = scratch.start({ DATABASE_URL })
    expect(await start.ended).toBe(1)
    expect(start.output).toMatch(/no encryption|self.signed certificate/)
  }
})

test("the released shop's backup is restored, backed up again and upgraded", async () => {
  const restore = scratch.run(["restore", path.resolve("tests/released/shop.tar.gz")], settings)
  expect(await restore.ended, restore.output).toBe(0)
  await addWhatItLacks()
  reopenPaymentPage()
  const { output } = await scratch.open(settings)
  expect(output).toMatch(/Backing up to[^]+Updating the database's tables/)
  expect(readdirSync(path.join(shop.dataDir, "backups"))).toHaveLength(1)
})

test("all of it is whole, and every document is unchanged", async () => {
  const expected = structuredClone(facts)
  const { jersey, customerDeletedByStaff } = expected.orders
  // The only two things that read differently, both on purpose and both in the changelog.
  jersey.recipient.address = jersey.recipient.address.replace("United Kingdom", "Jersey")
  customerDeletedByStaff.recipient.phone = ""
  expect(await readFacts(shop, made)).toMatchObject(expected)
  const now = await countRows(shop)
  // The customer whom staff had deleted is erased, with their account and its points.
  const erased = { shopper_account: 1, points_entry: 1 }
  const shrunk = Object.keys(rows).filter(
    (name) => !PASSING.test(name) && !(now[name] >= rows[name] - (erased[name] ?? 0)),
  )
  expect(shrunk).toEqual([])
})

test("a guest whom staff had deleted is erased from a checkout made under an earlier address", async () => {
  expect(await shop.sql("select email from checkout where id = 'chk_gone'")).toEqual([
    { email: "" },
  ])
})

test("it goes on publishing the samples, until its owner puts one back", async () => {
  const shopper = new Shopper(shop)
  const { rows: samples, pages } = await admin.get("samples")
  const count = (wanted: string) => samples.filter(({ status }) => status === wanted).length
  // Its owner had edited one article and deleted another.
  expect(["kept", "taken", "offered"].map(count)).toEqual([18, 1, 1])
  expect(pages.map(({ status }) => status)).toEqual(Array(5).fill("shown"))
  await admin.post("samples/withdraw", { kind: "recipe", slug: "miso-soup" })
  expect(await shopper.get("recipes")).toHaveLength(11)
})

test("it still shows the lantern, in the colours that it had", async () => {
  expect((await admin.get("shop-settings/look")).value).toEqual({ ...DEFAULT_LOOK, logo: LANTERN })
})

test("its audit log is named", async () => {
  const log = await admin.get("audit?table=product&limit=100")
  const rows = log.rows.filter(({ recordId }) => recordId)
  expect(rows).not.toEqual([])
  expect(rows.filter(({ subjects }) => !subjects[0]?.name)).toEqual([])
  const [{ name }] = rows[0].subjects
  expect((await admin.get(`audit?q=${encodeURIComponent(name)}`)).rows).toContainEqual(rows[0])
})

test("its documents are exported line by line, and only its refunded, unsent order needs attention", async () => {
  await expectFilesToAgree(admin)
  expect((await admin.get("needs-attention")).rows).toMatchObject([{ id: made.orders.refunded }])
})

test("its staff can sign in, in any letter case", async () => {
  const login = { email: made.colleague.toLowerCase(), password: PASSWORD }
  const { body } = await call(`${shop.url}/auth/user/emailpass`, {}, login)
  const me = await call(`${shop.url}/admin/users/me`, { authorization: `Bearer ${body.token}` })
  expect(me.body.user.email).toBe(made.colleague)
})

test("its staff, its open invitation and its secret keys are owners", async () => {
  expect(await admin.get("staff")).toMatchObject({
    members: [{ role: "owner" }, { role: "owner" }],
    invitations: [{ email: "open@example.com", role: "owner" }],
  })
  for (const key of Object.values(KEYS)) {
    const { body } = await call(`${shop.url}/admin/staff/me`, { authorization: `Basic ${key}` })
    expect(body.role).toBe("owner")
  }
})

const open = Object.entries(facts.orders).filter(
  ([, { status, paymentStatus }]) => status === "Processing" && paymentStatus === "Paid",
)

test.each(open)("the open order %s is shipped, then refunded to the penny", async (name, was) => {
  const id = made.orders[name]
  const refundsAtStripe = async () =>
    (await stripe.control("ledger")).refunds.reduce((sum, { amount }) => sum + amount, 0)
  const before = await refundsAtStripe()
  await admin.post(`shop-orders/${id}`, { status: "Shipped" })
  await admin.post(`shop-orders/${id}`, { paymentStatus: "Refunded" })

  const order = await admin.get(`shop-orders/${id}`)
  expect(order).toMatchObject({ status: "Shipped", refundedPence: was.totalPence })
  expect(order.documents).toHaveLength(Object.keys(was.documents).length + 1)
  expect((await refundsAtStripe()) - before).toBe(was.totalPence - was.refundedPence)
})

test("a returning shopper pays for their saved cart, and gets the next invoice number", async () => {
  const shopper = Object.assign(new Shopper(shop), { email: made.accounts.member })
  await shopper.signIn()
  const order = await shopper.buy()
  expect(order.breakdown.totalPence).toBe(4 * 850 + 499)
  expect(order.personal.documents).toMatchObject([{ number: "TEST-INV-000020" }])
})

test("a shopper who was on the payment page during the upgrade gets one whole order", async () => {
  const idler = Object.assign(new Shopper(shop), { email: "idler@example.com" })
  const [{ page_id: pageId, snapshot }] = await shop.sql(
    "select page_id, snapshot from checkout where email = $1",
    [idler.email],
  )
  await idler.pay(pageId)
  const { orderId } = await idler.comeBack(pageId)
  expect(await admin.orderIdsOf(idler.email)).toEqual([orderId])
  expect(await admin.order(orderId)).toMatchObject({
    payment_status: "captured",
    total: snapshot.breakdown.totalPence / 100,
    items: [{ title: snapshot.lines[0].name, quantity: 1 }],
  })
})

test("its open report gets a copy and lapses, and the others stay until an erasure", async () => {
  const reports = async () =>
    (await shop.sql("select id from forum_report order by id")).map(({ id }) => id)
  expect(await shop.sql("select report_id, text from forum_report_copy")).toEqual([
    { report_id: "open", text: "Until it runs clear." },
  ])
  await shop.sql(
    "update forum_report set resolved_at = now() - interval '1 year' where id = 'open'",
  )
  await expect.poll(reports).toEqual(["decided", "of a deleted post"])
  const author = Object.assign(new Shopper(shop), { email: made.accounts.other })
  await author.signIn()
  await author.post("account/delete", { currentPassword: PASSWORD })
  expect(await reports()).toEqual(["of a deleted post"])
})

test("its stock has opened a ledger that adds up, and no claim outlives its order", async () => {
  await expectStockToAddUp(shop)
  const [units] = await shop.sql(`
    select (select coalesce(sum((content ->> 'units')::int), 0)::int from stock_claim) as claimed,
      (select sum(reserved_quantity)::int from inventory_level where deleted_at is null) as reserved`)
  expect(units.claimed).toBe(units.reserved)
})
