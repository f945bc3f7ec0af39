import { writeFileSync } from "node:fs"
import path from "node:path"
import { afterAll, expect, test } from "vitest"
import { TOPICS } from "#contracts/community/forum"
import { Admin } from "../support/admin"
import { crawl } from "../support/crawl"
import { expectFinishedShop } from "../support/finished-shop"
import { sessionForm } from "../support/live"
import { createScratch } from "../support/scratch"
import { Shop } from "../support/shop"
import { Shopper } from "../support/shopper"
import { Visitor } from "../support/visitor"

const CATALOGUE = `SKU,Name,Size,Category,Price,VAT,Stock
SOY,Light Soy Sauce,500 ml,Cooking > Sauces,2.49,0,24
RICE,Jasmine Rice,5 kg,Rice,12.99,0,10
NORI,Nori Crisps,30 g,Snacks,1.20,20,0
WOK,Steel Wok,30 cm,Household > Pans,19.99,20,3
`

const scratch = await createScratch()
const shop = new Shop(scratch.url, scratch.dataDir)
const [admin, shopper, visitor] = [new Admin(shop), new Shopper(shop), new Visitor(shop)]

afterAll(() => scratch.remove())

async function save(name: string, value: unknown) {
  await admin.post(`shop-settings/${name}`, { value })
  await admin.get("site")
}

async function switchAll(on: boolean) {
  await save("forum", { open: on })
  await save("features", { recipes: on, videos: on, articles: on, live: on })
}

test("an empty shop has no dead link, no empty listing and nothing invented", async () => {
  await scratch.open({}, ["--no-demo"])
  const { pages } = await expectFinishedShop(scratch, shop)
  expect(pages.get("/")).toContain("We are stocking the shelves")
  expect(pages.get("/")).not.toContain("ALLOW COOKIES")
  expect([...pages.keys()]).toEqual(expect.arrayContaining(["/terms-conditions", "/privacy"]))
  expect((await visitor.open("/my-week")).html).toContain("No recipes yet")
})

test("nor has it after an import, and its home page has a welcome and products", async () => {
  const file = path.join(scratch.dataDir, "catalogue.csv")
  writeFileSync(file, CATALOGUE)
  const command = scratch.run(["import", file])
  expect(await command.ended, command.output).toBe(0)
  await admin.post("product-categories", { name: "Not stocked yet", is_active: true })

  const { pages } = await expectFinishedShop(scratch, shop)
  expect(pages.get("/")).toMatch(/Welcome to Lantern Pantry.*Shop by Category.*From our shelves/s)
  expect([...pages.keys()]).toEqual(expect.arrayContaining(["/products/pans", "/list"]))
  expect((await visitor.open("/api/categories")).html).not.toContain("Not stocked yet")
})

test("the owner's links and sections reach the pages, and the legal links stay", async () => {
  const link = (label: string, to: string) => ({ id: to, label, to })
  const header = [link("<b>Woks</b>", "/products/pans"), link("Offers", "/sale")]
  const { shelves } = await admin.get("site")
  const shelf = shelves.find(({ label }) => label === "Cooking › Sauces").value
  await admin.withSetting("links", { header, footer: [] }, () =>
    admin.withSetting("home", [{ id: "a", kind: "shelf", title: "Dip in", shelf }], async () => {
      expect((await admin.get("site")).links["/sale"]).toBe("Sale has no products.")
      const { html } = await visitor.open("/")
      expect(html).toMatch(/&lt;b&gt;Woks.*Dip in.*Light Soy Sauce.*href="\/terms-conditions"/s)
      expect(html).not.toMatch(/>Offers<|Shop by Category/)
    }),
  )
  const unsafe = { header: [link("Run", "javascript:alert(1)")], footer: [] }
  expect(await admin.try("shop-settings/links", { value: unsafe })).toMatchObject({
    status: 400,
    body: { fields: { "value.header.0.to": expect.stringContaining("must be a path") } },
  })
})

test("features that are switched off are gone for shoppers, and come back whole", async () => {
  const [{ slug }] = (await shopper.get("listings/pans")).products
  await admin.post("recipes", {
    ...{ title: "Wok noodles", cuisine: "Thai", difficulty: "Easy", content: "Fry." },
    ...{ servings: "2", prepMinutes: "5", cookMinutes: "5" },
    ingredients: [{ text: "1 wok", products: [slug] }],
  })
  const video = await admin.post("videos", {
    title: "Wok skills",
    url: "https://youtu.be/aB3_dE6-gH9",
  })
  await admin.post("articles", { title: "Wok lore", author: "Mei", content: "Heat." })
  const session = await admin.post("live-sessions", sessionForm())
  const content = `Try [our recipes](/recipes).\n\n<Recipe id="wok-noodles" />`
  await admin.post("pages", { title: "Wok care", description: "Oil it.", content })
  await shopper.register()
  await shopper.verify()
  await shopper.post("community/member", { name: "Wok fan" })
  const post = { title: "Which wok?", topic: TOPICS[0], tags: "", text: "Steel or iron?" }
  await shopper.post("community/threads", post)
  const writes = [
    ...["recipes/wok-noodles/rating", "recipes/wok-noodles/cart", "recommendations"],
    ...[`videos/${video.id}/plays`, "community/threads", `live-sessions/${session.id}/chat`],
  ]
  await admin.get("site")
  const FEATURE_PAGE =
    /^\/(recipes|recommendations|videos?|articles?|blog|feed\.xml|community|live-cooking)\b/
  const withoutFilters = (address: string) => !/\?|^\/pictures\//.test(address)
  const before = await crawl(shop, withoutFilters)
  expect(before.faults).toEqual([])
  const theirs = [...before.pages.keys()].filter((address) => FEATURE_PAGE.test(address))
  expect(new Set(theirs.map((address) => FEATURE_PAGE.exec(address)![1])).size).toBe(10)

  await switchAll(false)
  const after = await crawl(shop, withoutFilters)
  expect(before.pages.get("/privacy")).toMatch(/YouTube receives.*ALLOW COOKIES/s)
  expect(after.pages.get("/privacy")).not.toMatch(/from YouTube|ALLOW COOKIES/)
  expect([
    ...after.faults,
    ...[...after.pages.keys()].filter((address) => FEATURE_PAGE.test(address)),
  ]).toEqual([])
  for (const address of theirs) expect((await visitor.open(address)).status, address).toBe(404)
  for (const route of writes) expect((await shopper.try(route, {})).status, route).toBe(404)
  expect((await shopper.get("suggestions?q=wok")).content).toEqual([])
  expect(after.pages.get("/wok-care")).not.toMatch(/Wok (noodles|skills)/)
  expect(after.pages.get("/wok-care")).toContain("Try our recipes.")

  await switchAll(true)
  for (const address of theirs) expect((await visitor.go(address)).status, address).toBe(200)
})
