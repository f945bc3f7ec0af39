import { createHash } from "node:crypto"
import { Admin } from "../support/admin"
import type { Shop } from "../support/shop"
import { Shopper } from "../support/shopper"

/** Every login in the fixture, staff or shopper. It opens nothing else. */
export const PASSWORD = "correct horse battery"

const pick = (record, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, record[name]]))

async function each(things: object, read: (thing) => Promise<unknown>) {
  const facts = {}
  for (const [name, thing] of Object.entries(things)) facts[name] = await read(thing)
  return facts
}

/** What the owner and the shoppers see of the things that `fill.ts` made, whose names are in `made`. */
export async function readFacts(shop: Shop, made) {
  const [admin, guest] = [new Admin(shop), new Shopper(shop)]

  async function order(id: string) {
    const found = await admin.get(`shop-orders/${id}`)
    const numbers = found.documents.map(({ number }) => [number, number])
    return {
      ...pick(found, "number", "placedAt", "status", "paymentStatus", "trackingNumber"),
      ...pick(found, "totalPence", "refundedPence", "recipient", "deliveryName"),
      breakdown: (await guest.order(id)).breakdown,
      lines: found.lines.map((line) => pick(line, "name", "quantity", "paidPence", "missing")),
      documents: await each(Object.fromEntries(numbers), (number) =>
        admin.get(`shop-orders/${id}/documents/${number}`),
      ),
    }
  }

  async function product({ id, itemId }) {
    const { form } = await admin.get(`shop-products/${id}`)
    const { reviews } = await guest.get(`products/${id}/reviews`)
    return {
      ...pick(form, "name", "nativeName", "pictures", "vat", "ageRestricted"),
      pricePence: (await guest.get(`products/${id}`)).product.pack.pricePence,
      stock: await admin.stockOf({ itemId }),
      label: pick((await admin.get(`food-labels/${id}`)).form, "ingredients", "allergens"),
      reviews: reviews.map((review) => pick(review, "author", "stars", "text", "postedAt")),
    }
  }

  async function account(email: string) {
    const shopper = Object.assign(new Shopper(shop), { email, password: PASSWORD })
    await shopper.signIn()
    const { points, addresses } = await shopper.get("account")
    return {
      ...pick(await shopper.account(), "name", "verified", "favouriteIds"),
      points: points.balance,
      addresses: addresses.map((address) => pick(address, "address", "postcode")),
      cart: (await shopper.cart()).lines.map((line) => pick(line, "name", "quantity")),
    }
  }

  async function upload(address: string) {
    const reply = await fetch(new URL(address, shop.url), { headers: await admin.headers() })
    const bytes = Buffer.from(await reply.arrayBuffer())
    return { status: reply.status, sha256: createHash("sha256").update(bytes).digest("hex") }
  }

  async function thread(id: string) {
    const { posts } = await guest.get(`community/threads/${id}`)
    return posts.map((post) => pick(post, "id", "body", "likes"))
  }

  const rowsOf = async (route: string, ...names: string[]) =>
    (await admin.get(route)).rows.map((row) => pick(row, ...names))

  return {
    orders: await each(made.orders, order),
    products: await each(made.products, product),
    accounts: await each(made.accounts, account),
    uploads: await each(made.uploads, upload),
    threads: await each(made.threads, thread),
    articles: await each(made.articles, (words) =>
      rowsOf(`articles?q=${encodeURIComponent(words)}`, "id", "title", "content", "owner"),
    ),
    videos: await rowsOf("videos", "id", "title", "url"),
    subscribers: await rowsOf("newsletter", "email"),
    details: (await admin.get("shop-settings/details")).value,
    vatReport: pick(
      await admin.get(`vat-report?from=${made.day}&to=${made.day}`),
      "rates",
      "invoices",
      "creditNotes",
    ),
  }
}

/** How many rows each table holds. */
export async function countRows(shop: Shop) {
  const tables = await shop.sql("select tablename from pg_tables where schemaname = 'public'")
  const counts = tables.map(
    ({ tablename }) => `select '${tablename}' as name, count(*)::int from "${tablename}"`,
  )
  const rows = await shop.sql(`${counts.join(" union all ")} order by 1`)
  return Object.fromEntries(rows.filter(({ count }) => count).map((row) => [row.name, row.count]))
}
