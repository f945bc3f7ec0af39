import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { call, shop, unique } from "../support/shop"
import { member, Shopper } from "../support/shopper"
import { tablesHolding } from "../support/traces"
import { Visitor } from "../support/visitor"

const LEAVE_LINK = /\/newsletter\/unsubscribe\/[\w~-]+/

const go = (path: string, form?: Record<string, string>) => new Visitor().go(path, form)
const listed = async ({ email }) =>
  (await admin.get(`newsletter?q=${encodeURIComponent(email)}`)).rows
const exported = async ({ email }) =>
  (await admin.get("newsletter/export")).split("\r\n").filter((row) => row.includes(email))
const confirmLink = async (reader: Shopper) =>
  `/newsletter/confirm?token=${await reader.mailedToken("/newsletter/confirm")}`

/** As if the hour between two e-mails to this address had passed. */
function anHourLater({ email }) {
  return shop.sql(
    "delete from attempt where key = rtrim(translate(encode(sha256($1), 'base64'), '+/', '-_'), '=')",
    [Buffer.from(`newsletter:${email}`)],
  )
}

test("an address is listed once its owner has pressed the button, and not for opening the link", async () => {
  const reader = Object.assign(new Shopper(), { email: `=${unique("reader")}@example.com` })
  for (const email of [reader.email, ` ${reader.email.toUpperCase()} `])
    expect((await go("/newsletter", { email })).html).toContain("Thanks for subscribing!")
  expect((await go("/newsletter", { email: "nonsense" })).html).toContain(
    "Please enter a valid email address",
  )
  expect(await admin.mailTo(reader.email)).toHaveLength(1)

  const link = await confirmLink(reader)
  expect((await go(link)).html).toContain("Confirm my subscription")
  expect((await go(`${link}x`, {})).status).toBe(400)
  expect([await listed(reader), await exported(reader)]).toEqual([[], []])

  for (const { html } of await Promise.all([go(link, {}), go(link, {})]))
    expect(html).toContain("You are subscribed")
  expect(await listed(reader)).toMatchObject([{ confirmedAt: expect.any(String) }])
  expect(await exported(reader)).toEqual([
    expect.stringMatching(/^"'=reader.*"By subscribing you agree.*\d,"http[^,]+"$/),
  ])
  expect((await call(`${shop.url}/admin/newsletter/export`, {})).status).toBe(401)
})

test("the link to leave is in the e-mail and the export, works in one click, and lasts", async () => {
  const reader = await new Shopper().subscribe()
  const spent = await confirmLink(reader)
  const [link] = LEAVE_LINK.exec((await exported(reader))[0])!
  const [{ content }] = await shop.sql("select content from outgoing_mail where recipient = $1", [
    reader.email,
  ])
  expect(content).toMatchObject({
    text: expect.stringContaining(link),
    headers: {
      "List-Unsubscribe": `<${shop.url}${link}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  })
  const oneClick = (path: string) =>
    new Visitor().open(
      path,
      { "List-Unsubscribe": "One-Click" },
      { origin: "https://mail.example" },
    )
  const page = await go(link)
  expect((await oneClick(`${link}x`)).status).toBe(404)
  expect(await listed(reader)).toHaveLength(1)

  expect([(await oneClick(link)).status, (await oneClick(link)).status]).toEqual([200, 200])
  expect((await go(spent, {})).html).toContain("This link has expired")
  expect(await tablesHolding(shop, reader.email)).toEqual([])

  await reader.subscribe()
  expect((await go(page.path, {})).html).toContain("You are unsubscribed")
  expect(await listed(reader)).toEqual([])
})

test("someone who leaves before confirming can ask again at once", async () => {
  const reader = new Shopper()
  await reader.post("newsletter", { email: reader.email })
  const spent = await confirmLink(reader)
  const [{ content }] = await shop.sql("select content from outgoing_mail where recipient = $1", [
    reader.email,
  ])
  await go(LEAVE_LINK.exec(content.text)![0], {})
  expect((await go(spent, {})).html).not.toContain("Confirm my subscription")
  await reader.subscribe()
  expect(await listed(reader)).toHaveLength(1)
})

test("the box answers alike for a subscriber, who is told by e-mail", async () => {
  const [reader, other] = [await new Shopper().subscribe(), new Shopper()]
  await anHourLater(reader)
  for (const { email } of [reader, other, other])
    expect(await other.try("newsletter", { email })).toMatchObject({ status: 200, body: {} })
  expect((await admin.mailTo(reader.email)).at(-1).subject).toContain("You already get")
})

test("one inbox gets five e-mails a week at most, however its address is spelt", async () => {
  const name = unique("flood")
  await Promise.all(
    Array.from({ length: 8 }, (_, turn) =>
      new Shopper().post("newsletter", { email: `${name}+${turn}@example.com` }),
    ),
  )
  expect(await admin.mailTo(name)).toHaveLength(5)
})

test("a request expires", async () => {
  const reader = new Shopper()
  await reader.post("newsletter", { email: reader.email })
  const link = await confirmLink(reader)
  await shop.sql("update newsletter_request set expires_at = now() where email = $1", [
    reader.email,
  ])
  expect((await go(link, {})).status).toBe(400)
})

test("someone listed before confirmation was asked for stays, marked, and can confirm or be removed", async () => {
  const reader = new Shopper()
  await shop.sql(
    "insert into newsletter_subscriber (id, email, consent, created_at) values ($1, $2, 'Old words', '2026-01-02 03:04Z')",
    [unique("news_"), reader.email],
  )
  const subscribedAt = "2026-01-02T03:04:00.000Z"
  expect(await listed(reader)).toMatchObject([{ subscribedAt, confirmedAt: null }])
  expect(await exported(reader)).toEqual([
    expect.stringMatching(/,"Old words",2026-01-02 03:04:00,,"http.*unsubscribe/),
  ])
  await reader.subscribe()
  const rows = await listed(reader)
  expect(rows).toMatchObject([{ subscribedAt, confirmedAt: expect.any(String) }])
  await admin.delete(`newsletter/${rows[0].id}`)
  expect(await tablesHolding(shop, reader.email)).toEqual([])
})

test("a request that is waiting is in its owner's download, and goes with their account", async () => {
  const shopper = await member()
  await shopper.post("newsletter", { email: shopper.email })
  expect((await shopper.get("account/data")).newsletter).toMatchObject([{ confirmedAt: null }])
  await shopper.post("account/delete", { currentPassword: shopper.password })
  expect(await tablesHolding(shop, shopper.email)).toEqual([])
})
