import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { indexCaughtUp } from "../support/product-index"
import { call, shop } from "../support/shop"
import { member, Shopper } from "../support/shopper"
import { Visitor } from "../support/visitor"

const reviewsOf = ({ id }) => `products/${id}/reviews`

async function buyerOf(product) {
  const shopper = await member()
  await shopper.add(product)
  return { shopper, order: await shopper.buy() }
}

async function reviewed(review: object = { stars: 4, text: "Good with rice" }) {
  const product = await admin.addProduct()
  const { shopper, order } = await buyerOf(product)
  await shopper.post(reviewsOf(product), review)
  return { product, shopper, order, route: reviewsOf(product) }
}

async function ratingOf({ id }) {
  return (await new Shopper().get(`products/${id}`)).product.rating
}

function searchReviews(words: string, paging = "") {
  return admin.get(`reviews?q=${encodeURIComponent(words)}${paging}`)
}

async function pageOf({ slug }) {
  const { html } = await new Visitor().open(`/product/${slug}`)
  const scripts = html.matchAll(/<script type="application\/ld\+json"[^>]*>(.*?)<\/script>/gs)
  const things = [...scripts].map(([, json]) => JSON.parse(json))
  return { html, data: things.find((thing) => thing["@type"] === "Product") }
}

test("a product without reviews has no stars", async () => {
  const product = await admin.addProduct()
  await expect.poll(async () => (await new Shopper().try(reviewsOf(product))).status).toBe(200)
  const { html, data } = await pageOf(product)
  expect(await ratingOf(product)).toBeNull()
  expect(html).toContain("No reviews yet")
  expect(data).not.toHaveProperty("aggregateRating")
})

test("only someone who has paid for the product may review it", async () => {
  const [product, other] = [await admin.addProduct(), await admin.addProduct()]
  const { shopper } = await buyerOf(other)
  await shopper.add(product)
  const pageId = await shopper.openPage()
  const route = reviewsOf(product)
  expect((await new Shopper().try(route, { stars: 5 })).status).toBe(401)
  expect((await shopper.try(route, { stars: 5 })).status).toBe(400)
  expect((await shopper.get(route)).writesAs).toBeNull()

  await shopper.pay(pageId)
  await shopper.comeBack(pageId)
  await shopper.post(route, { stars: 5 })
  expect(await ratingOf(product)).toEqual({ average: 5, count: 1 })
})

test("reviews feed the card, the page and its structured data, as text and without addresses", async () => {
  const text = "</script><b>Hot</b> & 辣"
  const { product, shopper, route } = await reviewed({ stars: 4, text })
  await (await buyerOf(product)).shopper.post(route, { stars: 5 })

  const { products } = await new Shopper().get(`suggestions?q=${encodeURIComponent(product.name)}`)
  expect(products.find(({ id }) => id === product.id).rating).toEqual({ average: 4.5, count: 2 })
  const { html, data } = await pageOf(product)
  expect(data.aggregateRating).toMatchObject({ ratingValue: 4.5, reviewCount: 2 })
  expect(data.review.map(({ reviewBody }) => reviewBody)).toEqual([undefined, text])
  expect(data.review[1].author.name).toBe((await shopper.get(route)).writesAs)
  expect(html).toContain("4.5 out of 5 stars")
  expect(html).not.toContain("<b>Hot")
  expect(html).not.toContain(shopper.email)
})

test("a buyer has one review, which only they can edit and delete", async () => {
  const { product, shopper, route } = await reviewed()
  await Promise.all([1, 2, 3].map(() => shopper.post(route, { stars: 2, text: "Too salty" })))
  await (await member()).post(`${route}/delete`)
  expect(await new Shopper().get(route)).toMatchObject({
    reviews: [{ stars: 2, text: "Too salty", edited: true }],
    own: null,
  })

  await shopper.post(`${route}/delete`)
  expect(await ratingOf(product)).toBeNull()
  await shopper.post(route, { stars: 3 })
  expect(await ratingOf(product)).toEqual({ average: 3, count: 1 })
})

test("bad input is refused by field, and a line break counts as one character", async () => {
  const { shopper, route } = await reviewed({ stars: 1, text: "a\r\n".repeat(999) + "a\0" })
  for (const stars of [0, 6, 2.5, "5", null]) {
    expect(await shopper.try(route, { stars })).toMatchObject({
      status: 400,
      body: { fields: { stars: "Please choose from 1 to 5 stars" } },
    })
  }
  expect(await shopper.try(route, { stars: 5, text: "a".repeat(2001) })).toMatchObject({
    status: 400,
    body: { fields: { text: "A review can be 2,000 characters at most" } },
  })
})

test("a refused form comes back with what was typed", async () => {
  const { product } = await reviewed()
  const page = await new Visitor().open(`/product/${product.slug}`, {
    stars: "3",
    text: "My draft",
  })
  expect(page.status).toBe(401)
  expect(page.html).toContain("My draft</textarea>")
})

test("cancelling the order hides its review until another order backs it", async () => {
  const { product, shopper, order, route } = await reviewed()
  await admin.post(`orders/${order.id}/cancel`)
  await indexCaughtUp()
  expect(await ratingOf(product)).toBeNull()
  expect((await shopper.get(route)).own.status).toBe("orderCancelled")
  expect((await shopper.try(route, { stars: 5 })).status).toBe(400)

  await shopper.add(product)
  await shopper.buy()
  await shopper.post(route, { stars: 5 })
  expect(await ratingOf(product)).toEqual({ average: 5, count: 1 })
})

test("staff remove a review on a ground of the policy, which only its author sees, and can restore it", async () => {
  const { product, shopper, route } = await reviewed()
  const [{ id }] = (await searchReviews(product.name)).rows
  const reason = "It gives a telephone number."
  expect((await call(`${shop.url}/admin/reviews/${id}/remove`, {}, { reason })).status).toBe(401)
  const ground = "personal"
  for (const body of [{ ground, reason: " " }, { reason }, { ground: "negative", reason }])
    expect((await admin.try(`reviews/${id}/remove`, body)).status).toBe(400)
  expect((await admin.try("reviews/rev_unknown/remove", { ground, reason })).status).toBe(404)
  await admin.post(`reviews/${id}/remove`, { ground, reason })

  expect((await shopper.try(`${route}/delete`, {})).status).toBe(409)
  expect((await shopper.try(route, { stars: 5 })).status).toBe(409)
  expect(await shopper.get(route)).toMatchObject({
    reviews: [],
    own: { status: "removed", removalReason: `It gives someone's personal details.\n${reason}` },
    writesAs: null,
  })
  expect(await ratingOf(product)).toBeNull()
  expect((await pageOf(product)).html).not.toContain(reason)

  await admin.post(`reviews/${id}/restore`)
  expect(await ratingOf(product)).toMatchObject({ count: 1 })
})

test("a review outlasts the cancelling of goods that were sent, as the policy beside it says", async () => {
  const { product, shopper, order, route } = await reviewed()
  await admin.post(`shop-orders/${order.id}`, { status: "Shipped" })
  await admin.post(`shop-orders/${order.id}`, { status: "Cancelled" })
  expect(await shopper.get(route)).toMatchObject({
    reviews: [{}],
    own: { status: "published" },
    writesAs: expect.any(String),
  })
  expect((await pageOf(product)).html).toMatch(/href="\/reviews-policy".*Verified purchase/s)
  expect((await new Visitor().open("/reviews-policy")).html).toContain(
    "We never remove one for being negative",
  )
})

test("reviews are paged, newest first, for shoppers and for staff", async () => {
  const { product, order, route } = await reviewed({ stars: 5, text: "Newest" })
  await shop.sql(
    `insert into product_review (id, product_id, account_id, order_id, author, stars, text, created_at)
     select $1::text || n, $1, 'account' || n, $2, 'Test S.', 3, 'Day ' || n, now() - n * interval '1 day'
     from generate_series(1, 11) n`,
    [product.id, order.id],
  )
  await expect.poll(() => ratingOf(product)).toEqual({ average: 3.2, count: 12 })
  const textsOn = async (page: string) =>
    (await new Shopper().get(`${route}?page=${page}`)).reviews.map(({ text }) => text)
  expect(await textsOn("1")).toHaveLength(10)
  expect((await textsOn("nonsense"))[0]).toBe("Newest")
  expect(await textsOn("2")).toEqual(["Day 10", "Day 11"])
  expect(await textsOn("999")).toEqual(["Day 10", "Day 11"])
  expect(await searchReviews(product.name, "&limit=5&offset=11")).toMatchObject({
    count: 12,
    rows: [{ text: "Day 11" }],
  })
})
