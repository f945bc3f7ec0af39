// Made shop.tar.gz and shop.json. It runs only in a checkout of the released commit: see
// "The released shop" in docs/testing.md.
import { execFileSync } from "node:child_process"
import { readdirSync, writeFileSync } from "node:fs"
import path from "node:path"
import sharp from "sharp"
import { londonClock } from "../../backend/src/contracts/common/dates"
import { ALLERGENS } from "../../backend/src/contracts/labels/food-label"
import { ScratchShop } from "../../cli/shop/scratch-shop"
import { Admin } from "../support/admin"
import { call, Shop, succeeding } from "../support/shop"
import { ADDRESS, Shopper } from "../support/shopper"
import { StripeStandIn } from "../support/stripe"
import { countRows, PASSWORD, readFacts } from "./facts"

const RELEASED = "cf2d335"
const FOLDER = path.resolve("tests/released")

async function until(holds: () => Promise<unknown>) {
  while (!(await holds()));
}

async function stockShelves(admin: Admin) {
  const uploads = {}
  for (const [name, background] of Object.entries({ red: "#b3261e", green: "#14532d" })) {
    const square = sharp({ create: { width: 64, height: 64, channels: 3, background } })
    const { body } = await admin.upload(`${name}.png`, await square.png().toBuffer())
    uploads[name] = body.files[0].url
  }
  const { product_category: pantry } = await admin.post("product-categories", {
    name: "Pantry",
    is_active: true,
  })
  const add = (title: string, price: number, facts: object) =>
    admin.addProduct({ title, price, categories: [{ id: pantry.id }], ...facts })
  const products = {
    rice: await add("Jasmine Rice", 8.5, {
      zeroRated: true,
      subtitle: "茉莉香米",
      thumbnail: uploads["green"],
    }),
    sweets: await add("Peanut Sweets", 2.05, { thumbnail: uploads["red"] }),
    wine: await add("Plum Wine", 12, { metadata: { age_restricted: true } }),
    lastTin: await add("Lychees in Syrup", 1.99, { stock: 1 }),
  }
  await admin.post(`food-labels/${products.sweets.id}`, {
    isFood: true,
    ingredients: "Sugar, peanuts",
    allergens: {
      ...Object.fromEntries(ALLERGENS.map((name) => [name, "free"])),
      peanuts: "contains",
    },
    nutrition: "Fat: 20 g",
    netQuantity: "",
    storage: "Keep dry",
    origin: "China",
    business: "Example Foods, 1 Example Street",
    alcoholPercent: "",
    dietary: [],
  })
  return { uploads, products }
}

async function trade(shop: Shop, { rice, sweets, wine, lastTin }, member: Shopper) {
  const [admin, stripe] = [new Admin(shop), new StripeStandIn(shop)]
  const orders: Record<string, string> = {}
  const guest = (name: string) =>
    Object.assign(new Shopper(shop), { email: `${name.toLowerCase()}@example.com` })

  async function buy(name: string, { shopper = guest(name), choices = {}, details = {} } = {}) {
    await shopper.add(rice, 2)
    await shopper.add(sweets, 3)
    await shopper.choose(choices)
    return (orders[name] = (await shopper.buy({ phone: "07700900123", ...details })).id)
  }
  const update = (id: string, change: object) => admin.post(`shop-orders/${id}`, change)

  await buy("beforeVatNumber")
  const { value: details } = await admin.get("shop-settings/details")
  await admin.post("shop-settings/details", {
    value: {
      ...details,
      companyName: "Example Grocers Ltd",
      vatNumber: "GB 999 9999 73",
      address: "2 Example Street\nLondon",
      supportEmail: "help@example.com",
    },
  })
  await until(async () => (await member.get("frame")).shop.vatNumber)

  await buy("processing")
  await buy("jersey", { details: { city: "St Helier", postcode: "JE2 3AB" } })
  const code = await admin.addPromotion({ type: "percentage", value: 10 })
  await buy("discounted", { choices: { addCode: code } })
  const { items } = await admin.order(await buy("packed"))
  await admin.post(`orders/${orders.packed}/fulfillments`, {
    items: items.map(({ id, quantity }) => ({ id, quantity })),
  })
  await update(await buy("shipped"), { status: "Shipped", trackingNumber: "TRACK-1" })
  await update(await buy("delivered", { shopper: member }), { status: "Delivered" })
  await buy("paidWithPoints", { shopper: member, choices: { usePoints: true } })
  await update(await buy("steppedBack"), { status: "Shipped" })
  await update(orders.steppedBack, { status: "Processing" })
  await update(await buy("cancelled"), { status: "Cancelled" })
  await update(await buy("cancelledAfterDispatch"), { status: "Shipped" })
  await update(orders.cancelledAfterDispatch, { status: "Cancelled" })
  await update(await buy("refunded"), { paymentStatus: "Refunded" })
  await succeeding(admin.tryRefund(await buy("partRefunded"), 3))
  await admin.post(`shop-orders/${await buy("shortPicked")}/short-picks`, {
    packId: sweets.packId,
    quantity: 1,
  })
  await buy("refundedAtStripe")
  const [intent] = (await stripe.ledgerOf("refundedatstripe@example.com")).intents
  await stripe.api.refunds.create({ payment_intent: intent.id, amount: 150 })
  await until(async () => (await admin.mailTo("refundedatstripe@example.com")).length === 2)

  const adult = guest("adult")
  await adult.add(wine)
  await buy("ageChecked", { shopper: adult, details: { dateOfBirth: "1980-01-01" } })

  const leaver = await (await guest("leaver").register()).verify()
  await buy("accountDeleted", { shopper: leaver })
  await leaver.post("account/delete", { currentPassword: PASSWORD })
  const removed = await (await guest("removed").register()).verify()
  await buy("customerDeletedByStaff", { shopper: removed })
  const { customers } = await admin.get(`customers?email=${removed.email}`)
  await admin.delete(`customers/${customers[0].id}`)

  // One checkout is refused after payment, and one is left at the payment page.
  const [winner, loser, idler] = ["lastUnit", "tooLate", "idler"].map(guest)
  for (const shopper of [winner, loser]) await shopper.add(lastTin)
  const page = await loser.openPage()
  orders.lastUnit = (await winner.buy()).id
  await loser.pay(page)
  await loser.comeBack(page)
  await idler.add(rice)
  await idler.openPage()
  return orders
}

async function write(admin: Admin, member: Shopper, other: Shopper, { rice }) {
  await member.post(`products/${rice.id}/reviews`, { stars: 4, text: "Fragrant. 很香" })
  await member.post("community/member", { name: "First Cook" })
  await other.post("community/member", { name: "Second Cook" })
  const opening = { title: "Rinsing rice", topic: "techniques", text: "How many times?" }
  const { id, threadId } = await member.post("community/threads", opening)
  await other.post(`community/threads/${threadId}/replies`, { text: "Until it runs clear." })
  await other.post(`community/posts/${id}/like`, { wanted: true })
  await admin.post("videos", { title: "Steaming rice", url: "https://youtu.be/aB3_dE6-gH9" })

  const articles = { written: "Notes from the counter", edited: "Edited by the owner" }
  await admin.post("articles", { title: articles.written, author: "The shop", content: "茶\nTea" })
  const [edited, deleted] = (await admin.get("articles")).rows.filter((row) => row.owner === "file")
  await admin.post(`articles/${edited.id}`, { ...edited, content: articles.edited, takeOver: true })
  await admin.delete(`articles/${deleted.id}`)
  return { threads: { rice: threadId }, articles: { ...articles, deleted: deleted.title } }
}

async function inviteColleague(shop: Shop, admin: Admin, email: string) {
  const { invite } = await admin.post("invites", { email })
  const { token } = await succeeding(
    call(`${shop.url}/auth/user/emailpass/register`, {}, { email, password: PASSWORD }),
  )
  const accept = `${shop.url}/admin/invites/accept?token=${invite.token}`
  await succeeding(call(accept, { authorization: `Bearer ${token}` }, { email }))
  return email
}

async function fill(scratch: ScratchShop) {
  await scratch.open({ SWEEP_SECONDS: "2" }, ["--no-demo"])
  const shop = new Shop(scratch.url, scratch.dataDir)
  const admin = new Admin(shop)
  const accounts = { member: "member@example.com", other: "other@example.com" }
  const [member, other] = Object.values(accounts).map((email) =>
    Object.assign(new Shopper(shop), { email }),
  )
  for (const shopper of [member, other]) await (await shopper.register()).verify()

  const { uploads, products } = await stockShelves(admin)
  const orders = await trade(shop, products, member)
  const written = await write(admin, member, other, products)
  await member.post("account/addresses", ADDRESS)
  await member.post("account/favourites", { productId: products.sweets.id, wanted: true })
  await member.add(products.rice, 4)
  await member.post("newsletter", { email: member.email })
  const colleague = await inviteColleague(shop, admin, "Packer@Example.com")
  await until(async () => {
    const waiting = await shop.sql("select from outgoing_mail where status = 'waiting'")
    return waiting.length === 0
  })

  await admin.post("products/export")
  const exported = () => readdirSync(path.join(shop.dataDir, "private"))
  await until(async () => (await admin.get("notifications")).count)
  uploads["export"] = `/admin/files/${exported()[0]}`

  const day = londonClock(new Date()).day
  const made = { day, colleague, accounts, uploads, products, orders, ...written }
  const record = { made, facts: await readFacts(shop, made), rows: await countRows(shop) }
  writeFileSync(path.join(FOLDER, "shop.json"), JSON.stringify(record, null, 2))
  const backup = scratch.run(["backup", path.join(FOLDER, "shop.tar.gz")])
  if ((await backup.ended) !== 0) throw new Error(backup.output)
}

if (!execFileSync("git", ["rev-parse", "HEAD"], { encoding: "utf8" }).startsWith(RELEASED))
  throw new Error(`Run this in a checkout of ${RELEASED}.`)
void ScratchShop.create().then((scratch) => fill(scratch).finally(() => scratch.remove()))
