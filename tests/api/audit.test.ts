import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { call, newAddress, shop, succeeding, unique } from "../support/shop"
import { shopperWith } from "../support/shopper"

async function entriesFor(text: string) {
  return (await admin.get(`audit?q=${encodeURIComponent(text)}`)).rows
}

test("a product's life on Medusa's own routes is logged, with only what changed", async () => {
  const product = await admin.addProduct({ price: 2.4 })
  const headers = { ...(await admin.headers()), "user-agent": "Stockroom tablet" }
  await succeeding(call(`${shop.url}/admin/products/${product.id}`, headers, { title: "Renamed" }))
  await admin.setPrice(product, 3)
  expect((await admin.try(`products/${product.id}`, { status: "lost" })).status).toBe(400)
  await admin.delete(`products/${product.id}`)

  const [deleted, priced, renamed, created, ...others] = await entriesFor(product.id)
  expect(others).toEqual([])
  expect(created).toMatchObject({
    action: "create_product",
    oldValues: null,
    newValues: { title: product.name },
  })
  expect(renamed).toMatchObject({
    actor: shop.login.email,
    action: "update_product",
    table: "product",
    recordId: product.id,
    userAgent: "Stockroom tablet",
  })
  expect([renamed.oldValues, renamed.newValues]).toEqual([
    { title: product.name },
    { title: "Renamed" },
  ])
  expect(priced.oldValues).toEqual({ variants: { "400 g": { prices: [2.4] } } })
  expect(deleted).toMatchObject({
    action: "delete_product",
    oldValues: { title: "Renamed" },
    newValues: null,
  })
})

test("a write to an unknown kind of record keeps its request", async () => {
  const body = { label: unique("Reason "), code: unique("code-") }
  const { refund_reason } = await admin.post("refund-reasons", body)
  expect(await entriesFor(refund_reason.id)).toMatchObject([
    { action: "create_refund_reason", newValues: body },
  ])
  await admin.delete(`refund-reasons/${refund_reason.id}`)
})

test("a shopper's details never reach the log", async () => {
  const shopper = await shopperWith([await admin.addProduct()])
  const { id } = await shopper.buy()
  const [surname, email] = [unique("Surname"), `${unique("moved-")}@example.com`]
  await admin.post(`orders/${id}`, {
    email,
    shipping_address: { last_name: surname, country_code: "gb" },
  })
  await admin.ship(id, "TRACK-1")
  const logged = JSON.stringify(await entriesFor(id))
  expect(logged).toContain("TRACK-1")
  expect(logged).toContain('"email":"[personal]"')
  for (const detail of [surname, email, shopper.email]) expect(await entriesFor(detail)).toEqual([])
})

test("staff are e-mailed an invitation and a reset link that work, and neither is logged", async () => {
  const email = `${unique("staff-")}@example.com`
  const auth = (route: string, body: object, token?: string) =>
    succeeding(
      call(
        `${shop.url}/${route}`,
        { "x-forwarded-for": newAddress(), ...(token && { authorization: `Bearer ${token}` }) },
        body,
      ),
    )
  const mailed = async (page: string) => {
    const read = async () =>
      new RegExp(`/app/${page}\\?token=([\\w.-]+)`).exec(
        (await admin.mailTo(email)).map(({ text }) => text).join(),
      )?.[1]
    await expect.poll(read, { timeout: 20_000 }).toBeDefined()
    return (await read())!
  }
  await admin.post("invites", { email })
  const invitation = await mailed("invite")
  const { token } = await auth("auth/user/emailpass/register", {
    email,
    password: "first password",
  })
  const { user } = await auth(`admin/invites/accept?token=${invitation}`, { email }, token)
  await auth("auth/user/emailpass/reset-password", { identifier: email })
  await auth(
    "auth/user/emailpass/update",
    { password: "second password" },
    await mailed("reset-password"),
  )
  expect(await auth("auth/user/emailpass", { email, password: "second password" })).toHaveProperty(
    "token",
  )
  await admin.delete(`users/${user.id}`)

  expect((await admin.get(`audit?actor=${email}`)).rows).toMatchObject([
    { action: "accept_invite" },
  ])
  expect(await entriesFor(invitation.slice(-30))).toEqual([])
})

test("the log is filtered and paged", async () => {
  await admin.addProduct()
  await admin.addProduct()
  const { rows, count } = await admin.get("audit?table=product&from=2020-01-01&limit=1&offset=1")
  expect(rows).toMatchObject([{ table: "product" }])
  expect(count).toBeGreaterThan(1)
  expect(await admin.get("audit?to=2020-01-01")).toEqual({ rows: [], count: 0 })
  expect((await admin.try("audit?from=2026-02-30")).status).toBe(400)
})

test.each(["update audit_entry set actor = '' where false", "delete from audit_entry where false"])(
  "the database refuses: %s",
  async (statement) => {
    await expect(shop.sql(statement)).rejects.toThrow("The audit log cannot be changed")
  },
)
