import { beforeAll, expect, test } from "vitest"
import { SORTS } from "#contracts/catalogue/listing"
import { admin } from "../support/admin"
import { indexCaughtUp } from "../support/product-index"
import { shop, unique } from "../support/shop"
import { Shopper, shopperWith } from "../support/shopper"

const guest = new Shopper()
const search = (words: string) => guest.get(`listings/all?q=${encodeURIComponent(words)}`)
const names = (listing) => listing.products.map(({ name }) => name)
const cardOf = async ({ slug }) => (await guest.try(`products/${slug}`)).body.product

// The file before may have ended by saving a product.
beforeAll(indexCaughtUp)

test.each(SORTS)("paging by %s meets every product exactly once", async (sort) => {
  const { total, pageCount } = await guest.get(`listings/all?sort=${sort}`)
  const pages = await Promise.all(
    Array.from({ length: pageCount }, (_, page) =>
      guest.get(`listings/all?sort=${sort}&page=${page + 1}`),
    ),
  )
  const ids = pages.flatMap(({ products }) => products.map(({ id }) => id))
  expect(total).toBeGreaterThan(150)
  expect([ids.length, new Set(ids).size]).toEqual([total, total])
})

test("a category lists its descendants' products, by slug or by id", async () => {
  const cooking = (await guest.get("categories")).find(({ slug }) => slug === "cooking")
  const leaf = cooking.children.find(({ children }) => children.length > 0).children[0]
  const [all, part] = await Promise.all([
    guest.get(`listings/${cooking.id}?limit=100`),
    guest.get(`listings/${leaf.slug}`),
  ])
  expect(part.total).toBeGreaterThan(0)
  expect(names(all)).toEqual(expect.arrayContaining(names(part)))
  expect(part.breadcrumb).toHaveLength(3)
})

test.each([
  ["gochu", /Gochu/],
  ["pho", /Ph[oở]/],
  ["banh trang", /Rice Paper/i],
  ["kimchee", /Kimchi/],
  ["noodels", /Noodle/],
  ["酱油", /Soy Sauce/],
  ["醬油", /Soy Sauce/],
  ["米", /Rice/],
  ["라면", /Ramyun|Ramyeon|Ramen|Noodle/],
  ["ＴＯＦＵ", /Tofu/],
  ["sheng chou", /Light Soy Sauce/],
  ["shoyu", /Soy Sauce|Shoyu/],
  ["bok choy", /Pak Choi/],
])("searching for %s finds it among the first three", async (words, wanted) => {
  expect(names(await search(words)).slice(0, 3)).toContainEqual(expect.stringMatching(wanted))
})

test("search knows what a product is, and offers the pack that was asked for", async () => {
  expect(names(await search("두부"))[0]).toMatch(/Tofu/)
  const [bag] = (await search("jasmine rice 5kg")).products
  expect(bag).toMatchObject({ name: "Jasmine Rice", pack: { size: "5 kg" }, linksToPack: true })
  expect((await search(bag?.pack.sku ?? "")).products).toEqual([bag])
})

test("odd searches do no harm", async () => {
  for (const words of ["%", "'\"; --", "🍜", "\0", "\\", "x".repeat(10_000)]) {
    expect((await search(words)).total).toBeLessThan(50)
  }
})

test("a search that found nothing is listed, and a synonym mends it", async () => {
  const word = "quorblatz"
  expect((await search(word)).total).toBe(0)
  expect(JSON.stringify((await admin.get("missed-searches")).rows)).toContain(word)
  await admin.withSetting("synonyms", [[word, "tofu"]], async () => {
    await expect.poll(async () => names(await search(word))[0]).toMatch(/Tofu/)
  })
})

test("an admin's changes reach listings and search by themselves", async () => {
  const product = await admin.addProduct()
  await expect
    .poll(async () => (await cardOf(product))?.pack)
    .toMatchObject({ pricePence: 240, stock: 100, unitPrice: { pence: 600, per: "kg" } })
  await admin.setPrice(product, 3)
  await admin.setStock(product, 7)
  await expect
    .poll(async () => (await cardOf(product)).pack)
    .toMatchObject({ pricePence: 300, stock: 7 })

  const { product_category: category } = await admin.post("product-categories", {
    name: "豆腐乳",
    handle: unique("c"),
    is_active: true,
  })
  await admin.post(`products/${product.id}`, {
    title: "Vermilion Sufu",
    categories: [{ id: category.id }],
  })
  await expect.poll(async () => names(await search("vermilion sufu"))).toEqual(["Vermilion Sufu"])
  const { slug } = await guest.get(`listings/${category.id}`)
  expect(names(await guest.get(`listings/${slug}`))).toEqual(["Vermilion Sufu"])

  await admin.post(`products/${product.id}`, { status: "draft" })
  await expect.poll(() => cardOf(product)).toBeUndefined()
  await admin.delete(`product-categories/${category.id}`)
})

test("a dated sale starts and ends by itself", async () => {
  const product = await admin.addProduct()
  const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString()
  const prices = [{ variant_id: product.packId, currency_code: "gbp", amount: 1.8 }]
  const sale = {
    title: "Test sale",
    description: "Test",
    status: "active",
    prices,
    starts_at: inSeconds(2),
  }
  const { price_list: list } = await admin.post("price-lists", sale)
  await expect
    .poll(async () => (await cardOf(product))?.pack)
    .toMatchObject({ pricePence: 180, wasPence: 240, discountPercent: 25 })
  await admin.post(`price-lists/${list.id}`, { ends_at: inSeconds(2) })
  await expect
    .poll(async () => (await cardOf(product)).pack)
    .toMatchObject({ pricePence: 240, wasPence: null })
})

test("a transaction that stays open hides no later change from a cart, and shows once it commits", async () => {
  const [slow, quick] = [await admin.addProduct(), await admin.addProduct()]
  const shopper = await shopperWith([slow], [quick])
  const namesInCart = async () => (await shopper.get("cart")).lines.map(({ name }) => name).sort()
  const rename = "update product set title = $1 where id = $2"
  const open = await shop.hold(rename, ["A slow name", slow.id])
  try {
    await shop.sql(rename, ["A quick name", quick.id])
    expect(await namesInCart()).toEqual(["A quick name", slow.name].sort())
    await open.query("commit")
    expect(await namesInCart()).toEqual(["A quick name", "A slow name"])
  } finally {
    await open.end()
  }
})

test("a product with no picture is drawn afresh when its category is renamed", async () => {
  const { product_category: category } = await admin.post("product-categories", {
    name: unique("Tea "),
    is_active: true,
  })
  const product = await admin.addProduct({
    title: "Morning Mist",
    categories: [{ id: category.id }],
  })
  await indexCaughtUp()
  const { picture } = await cardOf(product)
  await admin.post(`product-categories/${category.id}`, { name: unique("Rice ") })
  await indexCaughtUp()
  expect((await cardOf(product)).picture).not.toBe(picture)
  await admin.delete(`products/${product.id}`)
  await admin.delete(`product-categories/${category.id}`)
})

test("a change whose event is lost is healed by the sweep", async () => {
  const product = await admin.addProduct()
  await shopperWith([product])
  await shop.sql(
    `set session_replication_role = replica; update product set title = 'Unannounced' where id = '${product.id}'`,
  )
  await expect.poll(async () => (await cardOf(product)).name).toBe("Unannounced")
})

test("popularity is units sold", async () => {
  const product = await admin.addProduct({ price: 0.1, stock: 900 })
  await (await shopperWith([product, 900])).buy()
  await expect.poll(async () => names(await guest.get("listings/all"))[0]).toBe(product.name)
})
