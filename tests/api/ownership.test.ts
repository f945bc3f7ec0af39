import { readdirSync, readFileSync } from "node:fs"
import path from "node:path"
import { afterAll, beforeAll, expect, test } from "vitest"
import { admin } from "../support/admin"
import { deleteSessions, schedule } from "../support/live"
import { indexCaughtUp } from "../support/product-index"
import { unique } from "../support/shop"
import { ADDRESS, member, Shopper } from "../support/shopper"
import { Visitor } from "../support/visitor"

// Everything private to the owner holds this word, so a leak is a reply that holds it too.
const SECRET = unique("Zq")
const ids: Record<string, string> = { provider: "google", recipe: "mapo-tofu" }
let owner: Shopper, other: Shopper

type Statuses = [guest: number, anotherShopper: number, owner: number]
interface Case {
  statuses: Statuses
  body?: (caller: Shopper) => unknown
  /** Fills the route's [parameters], in order, from `ids`. */
  with?: string[]
  /** The owner's reply must show the secret, which proves that the others' could have. */
  shows?: boolean
}

const ANYONE: Statuses = [200, 200, 200]
const MEMBERS: Statuses = [401, 200, 200]
const OWNER: Statuses = [401, 404, 200]
const NOBODY_BY_GUESSING: Statuses = [400, 400, 400]
const address = (caller) => ({ ...ADDRESS, lastName: caller === owner ? SECRET : "Other" })
const discussion = () => ({ title: unique("Rice "), topic: "recipes", text: unique("Rinse ") })

/** Routes that read the catalogue or the content, and look at who is asking only for their prices. */
const IMPERSONAL = [
  "articles",
  "articles/[id]",
  "categories",
  "community/activity",
  "cuisines",
  "culture",
  "google-feed",
  "health",
  "listings/[slug]",
  "live-sessions",
  "look",
  "look/[id]/[name]",
  "pages/[slug]",
  "products/[id]",
  "recipes",
  "redirect",
  "sitemap",
  "suggestions",
  "uploads/[key]",
  "videos",
  "videos/[id]",
].map((route) => `GET ${route}`)

/** For the shop's own commands. No page calls them. */
const COMMANDS = [
  "POST content/sync",
  "POST demo/remove",
  "POST catalogue/import",
  "GET catalogue/imports",
  "POST catalogue/undo",
  "GET readiness",
]

/** In the order they are run: whatever destroys something comes after whatever needs it. */
const PERSONAL: Record<string, Case> = {
  "GET frame": { statuses: ANYONE, shows: true },
  "GET home": { statuses: ANYONE },
  "POST shopping-list": { statuses: ANYONE, body: () => ({ text: "rice" }) },
  "GET cart": { statuses: ANYONE, shows: true },
  "GET cart/page": { statuses: ANYONE, shows: true },
  "POST cart": { statuses: [400, 200, 200], body: () => ({}), shows: true },
  "POST cart/lines": {
    statuses: ANYONE,
    body: () => ({ changes: [{ action: "take", packId: "unknown", quantity: 1 }] }),
  },
  "POST cart/clear": { statuses: ANYONE },
  "POST payments": { statuses: [400, 400, 400], body: () => ({ quoteId: "" }) },
  "POST payments/[pageId]": { statuses: ANYONE, with: ["page"] },
  "GET orders/[id]": { statuses: ANYONE, with: ["order"], shows: true },
  "GET orders/[id]/documents/[number]": {
    statuses: [404, 404, 200],
    with: ["order", "invoice"],
    shows: true,
  },
  "POST orders/[id]/payment": { statuses: [404, 404, 200], with: ["order"] },
  "POST orders/[id]/payment/return": { statuses: [404, 404, 200], with: ["order"] },
  "POST orders/[id]/problems": {
    statuses: [404, 404, 400],
    with: ["order"],
    body: () => ({ packId: "unknown", reason: "damaged", quantity: 1, reportsBefore: 0 }),
  },
  // The owner is told that this order has no slot.
  "GET orders/[id]/slots": { statuses: [404, 404, 400], with: ["order"] },
  "POST orders/[id]/slots": {
    statuses: [404, 404, 400],
    with: ["order"],
    body: () => ({ slotId: "2030-01-07T10:00-12:00" }),
  },
  "POST orders/[id]/additions": { statuses: [404, 404, 200], with: ["order"] },
  "POST cart/stop-adding": { statuses: ANYONE },
  "GET payment-links/[id]": { statuses: [404, 404, 404], with: ["order"] },
  "POST newsletter": { statuses: ANYONE, body: () => ({ email: owner.email }) },
  "POST newsletter/confirm": { statuses: NOBODY_BY_GUESSING, body: () => ({ token: "guess" }) },
  "POST newsletter/unsubscribe": { statuses: [404, 404, 404], body: () => ({ token: "guess" }) },
  "GET stock-alerts": { statuses: ANYONE, shows: true },
  "POST stock-alerts": {
    statuses: ANYONE,
    body: () => ({ packId: ids.soldOut, email: `${unique("guest-")}@example.com` }),
  },
  "POST stock-alerts/cancel": { statuses: MEMBERS, body: () => ({ packId: ids.soldOut }) },
  "POST stock-alerts/stop": { statuses: [404, 404, 404], body: () => ({ token: "guess" }) },
  "POST joins": { statuses: NOBODY_BY_GUESSING, body: () => ({ token: "guess", browserKey: "" }) },
  "POST logins": {
    statuses: NOBODY_BY_GUESSING,
    body: () => ({ email: owner.email, password: "a guess" }),
  },
  "POST registrations": {
    statuses: NOBODY_BY_GUESSING,
    body: () => ({ name: "A", email: owner.email, password: "a long guess" }),
  },
  "POST resets": { statuses: ANYONE, body: () => ({ email: owner.email }) },
  "POST resets/check": { statuses: NOBODY_BY_GUESSING, body: () => ({ token: "guess" }) },
  "POST resets/finish": {
    statuses: NOBODY_BY_GUESSING,
    body: () => ({ token: "guess", password: "a long guess" }),
  },
  "POST social/[provider]": { statuses: [404, 404, 404], with: ["provider"] },
  "POST social/[provider]/return": { statuses: NOBODY_BY_GUESSING, with: ["provider"] },
  "POST products/[id]/reviews": {
    statuses: [401, 400, 200],
    with: ["product"],
    body: () => ({ stars: 5, text: "Good" }),
  },
  "POST videos/[id]/plays": { statuses: ANYONE, with: ["product"], body: () => ({ viewer: "" }) },
  "GET products/[id]/reviews": { statuses: ANYONE, with: ["product"] },
  "POST products/[id]/reviews/delete": { statuses: MEMBERS, with: ["product"] },
  "GET recipes/[slug]": { statuses: ANYONE, with: ["recipe"] },
  "POST recipes/[slug]/cart": { statuses: ANYONE, with: ["recipe"] },
  "POST recipes/[slug]/take-out": { statuses: ANYONE, with: ["recipe"] },
  "POST recipes/[slug]/week": { statuses: ANYONE, with: ["recipe"] },
  "GET week": { statuses: ANYONE },
  "GET week/meals": { statuses: ANYONE },
  "POST recipes/[slug]/week/remove": { statuses: ANYONE, with: ["recipe"] },
  "POST week/clear": { statuses: ANYONE },
  "POST week/cart": { statuses: [400, 400, 400] },
  "POST pantry": { statuses: ANYONE },
  "POST recipes/[slug]/rating": { statuses: MEMBERS, with: ["recipe"], body: () => ({ stars: 4 }) },
  "GET recommendations": { statuses: ANYONE, shows: true },
  "POST recommendations": {
    statuses: MEMBERS,
    body: () => ({ cuisines: [], mostMinutes: null, hardest: "Hard" }),
  },
  "POST community/member": { statuses: MEMBERS, body: () => ({ name: unique("Cook ") }) },
  "GET community/member": { statuses: ANYONE },
  "POST community/threads": { statuses: MEMBERS, body: discussion },
  "GET community/threads": { statuses: ANYONE, shows: true },
  "GET community/threads/[id]": { statuses: [404, 404, 200], with: ["heldThread"], shows: true },
  "POST community/threads/[id]/replies": { statuses: MEMBERS, with: ["thread"], body: discussion },
  "POST community/threads/[id]/views": {
    statuses: ANYONE,
    with: ["thread"],
    body: () => ({ viewer: "a" }),
  },
  "POST community/threads/[id]/subscription": {
    statuses: OWNER,
    with: ["heldThread"],
    body: () => ({ wanted: true }),
  },
  "POST community/unsubscribe": { statuses: [404, 404, 404], body: () => ({ token: "guess" }) },
  "GET community/posts/[id]": { statuses: [404, 404, 200], with: ["heldPost"] },
  "POST community/posts/[id]": { statuses: OWNER, with: ["post"], body: discussion },
  "POST community/posts/[id]/like": {
    statuses: [401, 200, 400],
    with: ["post"],
    body: () => ({ wanted: true }),
  },
  "POST community/posts/[id]/reports": {
    statuses: ANYONE,
    with: ["post"],
    body: () => ({ reason: "An advert" }),
  },
  "POST community/posts/[id]/appeal": {
    statuses: [401, 404, 409],
    with: ["post"],
    body: () => ({ appeal: "It is fine" }),
  },
  "POST community/posts/[id]/delete": { statuses: OWNER, with: ["post"] },
  "GET live-sessions/[id]": { statuses: ANYONE, with: ["session"] },
  "GET live-sessions/[id]/chat": { statuses: ANYONE, with: ["session"] },
  "POST live-sessions/[id]/chat": { statuses: MEMBERS, with: ["session"], body: discussion },
  "GET chat-messages/hidden": { statuses: ANYONE },
  "POST chat-messages/[id]/appeal": {
    statuses: [401, 404, 409],
    with: ["message"],
    body: () => ({ appeal: "It is fine" }),
  },
  "POST chat-messages/[id]/reports": {
    statuses: ANYONE,
    with: ["message"],
    body: () => ({ reason: "An advert" }),
  },
  "POST live-proposals": { statuses: MEMBERS, body: discussion },
  "GET account": { statuses: MEMBERS, shows: true },
  "POST account": { statuses: MEMBERS, body: (caller) => ({ name: address(caller).lastName }) },
  "GET account/data": { statuses: MEMBERS, shows: true },
  "POST account/dashboard": { statuses: [401, 403, 403] },
  "POST account/verification": { statuses: MEMBERS },
  "POST account/verification/finish": {
    statuses: [401, 400, 400],
    body: () => ({ token: "guess" }),
  },
  "POST account/password": {
    statuses: MEMBERS,
    body: ({ password }) => ({ currentPassword: password, password }),
  },
  "POST account/addresses": { statuses: MEMBERS, body: address },
  "POST account/addresses/[id]": { statuses: OWNER, with: ["address"], body: address },
  "POST account/addresses/[id]/default": { statuses: OWNER, with: ["address"] },
  "POST account/addresses/[id]/remove": { statuses: OWNER, with: ["address"] },
  "GET account/usuals": { statuses: MEMBERS },
  "GET account/favourites": { statuses: MEMBERS, shows: true },
  "POST account/favourites": {
    statuses: MEMBERS,
    body: () => ({ productId: ids.product, wanted: false }),
  },
  "GET account/orders": { statuses: MEMBERS },
  "POST account/orders/[id]/again": { statuses: OWNER, with: ["order"] },
  "POST account/orders/[id]/cancel": { statuses: OWNER, with: ["order"] },
  "POST account/delete": {
    statuses: MEMBERS,
    body: ({ password }) => ({ currentPassword: password }),
  },
  "POST logins/end": { statuses: ANYONE },
}

beforeAll(async () => {
  ;[owner, other] = [await member(`Owner ${SECRET}`), await member()]
  const [product, favourite] = [
    await admin.addProduct(),
    await admin.addProduct({ title: SECRET, stock: 0 }),
  ]
  await indexCaughtUp()
  await owner.add(product)
  ids.page = await owner.openPage(address(owner))
  await owner.pay(ids.page)
  const order = await owner.order((await owner.comeBack(ids.page)).orderId)
  await owner.post("account/addresses", address(owner))
  await owner.post("account/favourites", { productId: favourite.id, wanted: true })
  await owner.post("stock-alerts", { packId: favourite.packId })
  await owner.add(product)
  await owner.post("community/member", { name: unique("Cook ") })
  const shown = await owner.post("community/threads", discussion())
  const held = await owner.post("community/threads", {
    ...discussion(),
    title: SECRET,
    text: "https://example.com",
  })
  ids.session = (await schedule()).id
  ids.message = (await owner.post(`live-sessions/${ids.session}/chat`, { text: "Hello" })).id
  Object.assign(ids, {
    thread: shown.threadId,
    post: shown.id,
    heldThread: held.threadId,
    heldPost: held.id,
    order: order.id,
    invoice: order.personal.documents[0].number,
    product: product.id,
    soldOut: favourite.packId,
    address: (await owner.get("account")).addresses[0].id,
  })
})

afterAll(deleteSessions)

test("every route of the shop's API is in the table", () => {
  const folder = path.join(import.meta.dirname, "../../backend/src/api/shop")
  const routes = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith("route.ts"))
    .flatMap((file) => {
      const source = readFileSync(path.join(folder, file), "utf8")
      const personal = /[sS]hopper(Of)?\(|[cC]artIdOf|claimOf/.test(source)
      return [...source.matchAll(/export (?:async function|function|const) ([A-Z]+)\b/g)].map(
        ([, method]) => ({ name: `${method} ${path.dirname(file)}`, personal }),
      )
    })
  expect(routes.map(({ name }) => name).sort()).toEqual(
    [...IMPERSONAL, ...COMMANDS, ...Object.keys(PERSONAL)].sort(),
  )
  expect(routes.filter(({ name, personal }) => personal && IMPERSONAL.includes(name))).toEqual([])
})

test.each(Object.entries(PERSONAL))(
  "%s, as a guest, another shopper and the owner",
  async (name, expected) => {
    const [method, pattern] = name.split(" ")
    const values = [...(expected.with ?? [])]
    const route = pattern.replace(/\[\w+\]/g, () => ids[values.shift()!])
    const replies = []
    for (const caller of [new Shopper(), other, owner]) {
      replies.push(
        await caller.try(route, method === "POST" ? (expected.body?.(caller) ?? {}) : undefined),
      )
    }
    expect(replies.map(({ status }) => status)).toEqual(expected.statuses)
    const [byGuest, byOther, byOwner] = replies.map(({ body }) => JSON.stringify(body))
    for (const word of [SECRET, owner.email]) expect(byGuest + byOther).not.toContain(word)
    if (expected.shows) expect(byOwner).toContain(SECRET)
  },
)

test("a guest who types a member's address learns nothing, and does not become them", async () => {
  const victim = await member(SECRET)
  await victim.post("account/addresses", { ...ADDRESS, lastName: SECRET })
  const guest = Object.assign(new Shopper(), { email: victim.email })
  await guest.add(await admin.addProduct())
  expect(JSON.stringify([await guest.fillIn(), await guest.buy()])).not.toContain(SECRET)
  expect((await victim.get("account")).points.balance).toBe(0)
})

test("200 interleaved requests never cross a name, a cart or an order", async () => {
  const people = []
  for (const signedIn of [true, true, false]) {
    const [visitor, name, product] = [new Visitor(), unique("Name"), await admin.addProduct()]
    const marks = [product.packId]
    if (signedIn) {
      const shopper = await member(name)
      await shopper.add(product)
      marks.push(name, shopper.email, (await shopper.buy()).id)
      await visitor.go("/login", { email: shopper.email, password: shopper.password })
    }
    await visitor.open("/cart/lines", { packId: product.packId })
    people.push({ visitor, marks })
  }
  const paths = [
    "/cart",
    "/checkout",
    "/orders",
    "/account",
    "/about",
    "/cart.data",
    "/orders.data",
  ]
  await Promise.all(
    Array.from({ length: 200 }, async (_, turn) => {
      const person = people[turn % 3]
      const { status, html, headers } = await person.visitor.open(paths[turn % paths.length])
      expect(headers.get("cache-control")).toBe("private, no-store")
      if (status === 200) expect(html).toContain(person.marks[0])
      for (const mark of people
        .filter((someone) => someone !== person)
        .flatMap(({ marks }) => marks))
        expect(html).not.toContain(mark)
    }),
  )
})
