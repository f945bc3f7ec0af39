import { newAddress, shop as mainShop } from "./shop"

/** A browser without scripts: cookies, forms and the public port. */
export class Visitor {
  readonly cookies = new Map<string, string>()
  private readonly address = newAddress()

  constructor(private readonly shop = mainShop) {}

  async open(path: string, form?: Record<string, string>, headers: object = {}) {
    const reply = await fetch(new URL(path, this.shop.url), {
      method: form ? "POST" : "GET",
      body: form && new URLSearchParams(form),
      redirect: "manual",
      headers: {
        accept: "text/html",
        cookie: [...this.cookies].map((cookie) => cookie.join("=")).join("; "),
        "x-forwarded-for": this.address,
        ...headers,
      },
    })
    for (const cookie of reply.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie)!
      if (value) this.cookies.set(name, value)
      else this.cookies.delete(name)
    }
    const html = (await reply.text()).replaceAll("<!-- -->", "")
    return {
      status: reply.status,
      headers: reply.headers,
      location: reply.headers.get("location"),
      html,
    }
  }

  /** Follows redirects, as a browser would. */
  async go(path: string, form?: Record<string, string>) {
    let page = { ...(await this.open(path, form)), path }
    while (page.location) page = { ...(await this.open(page.location)), path: page.location }
    return page
  }
}
