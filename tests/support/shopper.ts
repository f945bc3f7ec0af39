import { admin, Admin } from "./admin"
import { call, shop as mainShop, succeeding, unique } from "./shop"

export const ADDRESS = {
  firstName: "Test",
  lastName: "Shopper",
  address: "1 Example Street",
  city: "London",
  postcode: "SW1A 1AA",
}

/** One shopper, speaking to the backend as the storefront does for them. */
export class Shopper {
  email = `${unique("shopper-")}@example.com`
  cartId = ""
  login = ""
  password = "correct horse battery"
  /** As their cookie holds them, such as "fish.milk". */
  allergens = ""
  /** Which of the shop's servers to ask. */
  server = 0

  constructor(private readonly shop = mainShop) {}

  try(route: string, body?: unknown) {
    const headers = {
      "x-shop-key": this.shop.secrets.shopKey,
      "x-cart-id": this.cartId,
      "x-login": this.login,
      "x-allergens": this.allergens,
    }
    const { backendPort, otherPorts } = this.shop.running
    const port = [backendPort, ...otherPorts][this.server]
    return call(`http://127.0.0.1:${port}/shop/${route}`, headers, body)
  }

  get(route: string) {
    return succeeding(this.try(route))
  }

  post(route: string, body: unknown = {}) {
    return succeeding(this.try(route, body))
  }

  async add({ packId }, quantity = 1, action = "add") {
    const result = await this.post("cart/lines", { changes: [{ action, packId, quantity }] })
    this.cartId = result.guestCartId ?? this.cartId
    return result
  }

  async register(name = "Test Shopper") {
    this.login = (
      await this.post("registrations", { name, email: this.email, password: this.password })
    ).token
    return this
  }

  async signIn({ email, password } = this) {
    const reply = await this.post("logins", { email, password })
    Object.assign(this, { email, password, login: reply.token })
    return reply
  }

  /** From the latest e-mail that holds a link to this path. */
  async mailedToken(path: string) {
    const staff = this.shop === mainShop ? admin : new Admin(this.shop)
    // The inbox shows a message with a key in it only once it has arrived.
    const hangsAt = Date.now() + 60_000
    let mails = await staff.mailTo(this.email)
    while (mails.some(({ status }) => status === "waiting")) {
      if (Date.now() > hangsAt) throw new Error(`Mail to ${this.email} is still waiting.`)
      mails = await staff.mailTo(this.email)
    }
    const texts = mails.map(({ text }) => text).reverse()
    return new RegExp(`${path}\\?token=([\\w-]+)`).exec(texts.join())?.[1]
  }

  async verify() {
    await this.post("account/verification/finish", {
      token: await this.mailedToken("/verify-email"),
    })
    return this
  }

  async subscribe() {
    await this.post("newsletter", { email: this.email })
    await this.post("newsletter/confirm", { token: await this.mailedToken("/newsletter/confirm") })
    return this
  }

  async account() {
    return (await this.get("frame")).account
  }

  /** `key` is that of an e-mail's link. */
  async startAdding(orderId: string, key?: string) {
    const { guestCartId } = await this.post(`orders/${orderId}/additions`, { key })
    this.cartId = guestCartId ?? this.cartId
  }

  cart() {
    return this.get("cart")
  }

  choose(choices: object) {
    return this.post("cart", choices)
  }

  async chooseDelivery(name: string) {
    const { deliveryChoices } = await this.cart()
    return this.choose({ deliveryId: deliveryChoices.find((choice) => choice.name === name).id })
  }

  fillIn(details: object = {}) {
    return this.choose({ details: { email: this.email, ...ADDRESS, ...details } })
  }

  async tryCheckout(details: object = {}) {
    const { quoteId } = await this.fillIn(details)
    return this.try("payments", { quoteId })
  }

  /** Gives the id of the payment page. */
  async openPage(details: object = {}) {
    const { paymentUrl } = await succeeding(this.tryCheckout(details))
    return paymentUrl.split("/").at(-1) as string
  }

  async pay(pageId: string, button = "pay") {
    const reply = await call(`${this.shop.url}/demo-payment/${pageId}/${button}`, {}, {})
    return reply.headers.get("location")!
  }

  /** As the return page does, it asks until the order that has been paid for is made. */
  async comeBack(pageId: string) {
    let outcome
    do outcome = await this.post(`payments/${pageId}`, { isWatching: true })
    while (outcome.status === "received")
    return outcome
  }

  /** Pays for the cart, and gives the order as its page shows it. */
  async buy(details: object = {}) {
    const pageId = await this.openPage(details)
    await this.pay(pageId)
    const outcome = await this.comeBack(pageId)
    if (!outcome.orderId) throw new Error(`No order: ${JSON.stringify(outcome)}`)
    return this.order(outcome.orderId)
  }

  order(id: string) {
    return this.get(`orders/${id}`)
  }
}

export async function shopperWith(...lines: [{ packId: string }, number?][]) {
  const shopper = new Shopper()
  for (const [product, quantity] of lines) await shopper.add(product, quantity)
  return shopper
}

export async function member(name?: string) {
  return (await new Shopper().register(name)).verify()
}
