import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { expectBusyMomentToEnd } from "../support/busy-moment"
import { call, newAddress, shop } from "../support/shop"
import { Shopper, shopperWith } from "../support/shopper"

const signedOut = (route: string, body?: unknown) =>
  call(`${shop.url}/${route}`, { "x-forwarded-for": newAddress() }, body)

test("staff actions among checkouts all finish", () => expectBusyMomentToEnd(shop))

test.each([
  ["a=1&a[100000000]=1", "index of 1000"],
  ["a=1&a%5B100000000%5D=1", "index of 1000"],
  ["a=b&a=b[100000000]=1", "index of 1000"],
  ["fields=id,__proto__.x", "__proto__"],
  ["toString.call=1", "toString"],
  ["a&".repeat(1000) + "a", "1000 parameters"],
])("a harmful query is refused on every route, before sign-in (%#)", async (query, words) => {
  const replies = await Promise.all([
    ...["auth/user/emailpass", "admin/products", "hooks/stripe"].map((route) =>
      signedOut(`${route}?${query}`),
    ),
    new Shopper().try(`frame?${query}`),
    call(`http://127.0.0.1:${shop.running.backendPort}/store/products?${query}`, {}),
  ])
  for (const reply of replies)
    expect(reply).toMatchObject({ status: 400, body: { message: expect.stringContaining(words) } })
})

test("a list of 300 ids in a query still works", async () => {
  const { id } = await admin.addProduct()
  const ids = Array.from({ length: 300 }, (_, index) => `id[${index}]=${index < 299 ? index : id}`)
  expect((await admin.get(`products?fields=id&${ids.join("&")}`)).products).toEqual([{ id }])
})

test("a body nested too deep is refused, whoever sends it", async () => {
  const metadata = JSON.parse('{"a":'.repeat(20) + "1" + "}".repeat(20))
  for (const reply of [
    await signedOut("auth/user/emailpass/reset-password", {
      identifier: "a@example.com",
      metadata,
    }),
    await admin.try("product-tags", { value: "Deep", metadata }),
    await new Shopper().try("cart", { metadata }),
  ])
    expect(reply).toMatchObject({
      status: 400,
      body: { message: "A request can be nested 20 levels deep at most" },
    })
})

test("units sold follow orders and cancellations, and carts never wait for order lines", async () => {
  const product = await admin.addProduct()
  const sold = async () =>
    (await shop.sql("select units::int from units_sold where product_id = $1", [product.id]))[0]
      .units
  const [first, second] = [await shopperWith([product, 2]), await shopperWith([product, 3])]
  const [shipped, cancelled] = [await first.buy(), await second.buy()]
  await admin.post(`shop-orders/${shipped.id}`, { status: "Shipped" })
  expect(await sold()).toBe(5)
  await admin.post(`shop-orders/${cancelled.id}`, { status: "Cancelled" })
  expect(await sold()).toBe(2)

  await first.add(product)
  const blocker = await shop.lockTable("order_line_item, order_item", "access exclusive")
  try {
    await admin.setPrice(product, 3)
    expect((await first.cart()).lines).toMatchObject([{ pricePence: 300 }])
  } finally {
    await blocker.end()
  }
})
