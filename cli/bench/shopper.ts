import { randomInt, randomUUID } from "node:crypto"
import { setTimeout as sleep } from "node:timers/promises"
import { Failure } from "../failure"
import type { Target } from "./bench-shop"
import { chooser, seeded, zipfChooser } from "./chance"

const ORDER_LINES = 30
const ASK_AGAIN_MS = 1000
const PATIENCE_MS = 180_000
const POSTCODES = ["SW1A 1AA", "B1 1BB", "LS1 4DY", "BS1 5TR", "NE1 7RU", "CF10 1EP", "G1 1XQ"]
const FIRST_NAMES = ["Mei", "Arjun", "Hana", "Linh", "Tom", "Priya", "Jisoo", "Grace", "Kenji"]
const LAST_NAMES = ["Chan", "Patel", "Sato", "Nguyen", "Evans", "Kim", "Santos", "Wong"]

// Cold, weighed and heavy goods are left out, so that a courier takes any cart without a slot.
const GOODS = `
  select v.id from product_variant v join product p on p.id = v.product_id
  where v.id like '%x%' and v.weight <= 600 and p.metadata ->> 'sold_by' is null
    and coalesce(p.metadata ->> 'temperature', 'ambient') = 'ambient'
  order by md5(v.sku)`

interface Page {
  status: number
  location: string
  text: string
}

/** What a browser would send of the checkout form before anything is typed. */
function presetFields(html: string): Record<string, string> {
  const form = /<form[^>]*action="\/checkout".*?<\/form>/s.exec(html)?.[0] ?? ""
  const preset = (form.match(/<input[^>]*>/g) ?? []).filter((input) =>
    /type="hidden"|\schecked=/.test(input),
  )
  const attribute = (input: string, name: string): string =>
    new RegExp(`\\s${name}="([^"]*)"`).exec(input)?.[1] ?? ""
  return Object.fromEntries(
    preset.map((input) => [attribute(input, "name"), attribute(input, "value")]),
  )
}

/** A guest with a browser, an address and an e-mail address of their own, on the public port. */
export class Shopper {
  readonly email = `bench-${randomUUID()}@example.com`
  lines = 0
  private readonly cookies = new Map<string, string>()
  private readonly ip = `10.${randomInt(1, 255)}.${randomInt(255)}.${randomInt(1, 255)}`
  private paymentUrl = ""
  private returnUrl = ""

  constructor(
    private readonly shopUrl: string,
    private readonly details: Record<string, string>,
  ) {}

  private async open(address: string, body?: URLSearchParams | object): Promise<Page> {
    const isJson = body && !(body instanceof URLSearchParams)
    const accept = address.includes(".data?") ? "*/*" : "text/html"
    const reply = await fetch(new URL(address, this.shopUrl), {
      method: body ? "POST" : "GET",
      body: isJson ? JSON.stringify(body) : body,
      redirect: "manual",
      headers: {
        ...(isJson ? { "content-type": "application/json" } : { accept }),
        cookie: [...this.cookies.values()].join("; "),
        "x-forwarded-for": this.ip,
      },
    })
    for (const cookie of reply.headers.getSetCookie())
      this.cookies.set(cookie.split("=")[0] ?? "", cookie.split(";")[0] ?? "")
    const page = {
      status: reply.status,
      location: reply.headers.get("location") ?? "",
      text: await reply.text(),
    }
    if (page.status < 400) return page
    const said = /role="alert".{0,1500}/s.exec(page.text)?.[0] ?? page.text.slice(0, 500)
    throw new Failure(`${address} answered ${page.status}: ${said.replace(/<[^>]*>/g, " ")}`)
  }

  async fillCart(quantities: Map<string, number>): Promise<void> {
    const changes = [...quantities].map(([packId, quantity]) => ({
      action: "add",
      packId,
      quantity,
    }))
    const { text } = await this.open("/cart/lines", { changes })
    const { refusals } = JSON.parse(text) as { refusals: string[] }
    if (refusals.length > 0) throw new Failure(`A cart was not filled: ${refusals.join(" ")}`)
    this.lines = quantities.size
  }

  /** The checkout page, its form, and the payment page. */
  async reachPayment(): Promise<void> {
    const preset = presetFields((await this.open("/checkout")).text)
    const form = new URLSearchParams({
      ...preset,
      ...this.details,
      email: this.email,
      intent: "pay",
    })
    const { location } = await this.open("/checkout", form)
    if (!location.includes("/demo-payment/"))
      throw new Failure("The checkout led to no payment page")
    await this.open(location)
    this.paymentUrl = location
  }

  async pay(): Promise<void> {
    this.returnUrl = (await this.open(`${this.paymentUrl}/pay`, new URLSearchParams())).location
  }

  /** Opens the page that paying leads back to, and says whether it showed the order. */
  async comeBack(): Promise<boolean> {
    const { location } = await this.open(this.returnUrl)
    if (!location) return false
    if (!location.includes("/order-confirmation/")) throw new Failure(`Paying led to ${location}`)
    await this.open(location)
    return true
  }

  /** Asks again, as that page's script does, and opens the order once there is one. */
  async awaitOrder(): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS
    while (Date.now() < deadline) {
      await sleep(ASK_AGAIN_MS)
      const { text } = await this.open(this.returnUrl.replace("?", ".data?"))
      const [order] = /\/order-confirmation\/\w+/.exec(text) ?? []
      if (order) return void (await this.open(`${order}.data?`))
    }
    throw new Failure(`${this.email} paid, and was shown no order`)
  }

  async buy(): Promise<void> {
    await this.reachPayment()
    await this.pay()
    if (!(await this.comeBack())) await this.awaitOrder()
  }
}

type Crowd = (shoppers: number, lines?: number) => Promise<Shopper[]>

/** Makes shoppers whose carts are filled. The best seller is in about a quarter of the carts. */
export async function crowdOf({ shopUrl, database }: Target): Promise<Crowd> {
  const goods = (await database.query<{ id: string }>(GOODS)).rows
  if (goods.length < 10 * ORDER_LINES) throw new Failure("The shop has not been filled with goods")
  const random = seeded(3)
  const [any, popular] = [chooser(random), zipfChooser(random, 20)]
  return async (count, lines = ORDER_LINES) => {
    const shoppers: Shopper[] = []
    while (shoppers.length < count) {
      const shopper = new Shopper(shopUrl, {
        firstName: any(FIRST_NAMES),
        lastName: any(LAST_NAMES),
        address: `${1 + Math.floor(random() * 400)} ${any(LAST_NAMES)} Road`,
        city: "Exampleton",
        postcode: any(POSTCODES),
        dateOfBirth: "1985-04-12",
      })
      const quantities = new Map<string, number>()
      while (quantities.size < lines) quantities.set(popular(goods).id, any([1, 1, 1, 2, 2, 3]))
      await shopper.fillCart(quantities)
      shoppers.push(shopper)
    }
    return shoppers
  }
}
