import AxeBuilder from "@axe-core/playwright"
import { test as base, expect } from "@playwright/test"
import { newAddress, shop, unique } from "./shop"
import { ADDRESS } from "./shopper"

export { expect }

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true }

const expected = new WeakMap<object, RegExp[]>()

/** Answers another site's addresses inside the browser, from now on. Gives those that are asked for. */
export async function standInFor(context, address: RegExp) {
  const asked: string[] = []
  expected.set(context, [...(expected.get(context) ?? []), address])
  await context.route(address, (route) => {
    asked.push(route.request().url())
    return route.fulfill({ contentType: "text/html", body: "<title>Stand-in</title>" })
  })
  return asked
}

/** Every test fails on a script error, a blocked resource or a request to another site. */
export const test = base.extend<{ answeredCookies: boolean }>({
  answeredCookies: [true, { option: true }],
  context: async ({ context, answeredCookies }, run) => {
    await context.setExtraHTTPHeaders({ "x-forwarded-for": newAddress() })
    if (answeredCookies)
      await context.addCookies([{ name: "cookieConsent", value: "refused", url: shop.url }])
    const faults: string[] = []
    context.on("weberror", (error) => faults.push(error.error().message))
    context.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    )
    context.on(
      "request",
      (request) =>
        /^http/.test(request.url()) &&
        !request.url().startsWith(shop.url) &&
        !expected.get(context)?.some((address) => address.test(request.url())) &&
        faults.push(request.url()),
    )
    await run(context)
    expect(faults).toEqual([])
  },
  page: async ({ context, page }, run) => {
    // Or the shop spends the whole run making AVIF copies, which its own tests cover.
    const devTools = await context.newCDPSession(page)
    await devTools.send("Emulation.setDisabledImageTypes", { imageTypes: ["avif"] })
    await run(page)
  },
})

/** Waits until a storefront page's scripts have taken over, and its effects are listening. */
export function hydrated(page) {
  return page.locator("[data-hydrated]").waitFor({ state: "attached" })
}

export async function open(page, path: string) {
  await page.goto(path)
  await hydrated(page)
}

/** The count shows a press at once. This is said only once it is saved, so that the page can be left. */
export function expectAdded(page) {
  return expect(page.getByText(/ added to cart$/)).toBeVisible()
}

export function button(page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true })
}

export function link(page, name: string | RegExp) {
  return page.getByRole("link", { name, exact: true })
}

export function heading(page, name: string | RegExp) {
  return page.getByRole("heading", { name, exact: true })
}

export function field(page, label: string) {
  return page.getByLabel(label, { exact: true })
}

export function cartCount(page) {
  return page.locator("[data-cart-count]")
}

export function total(page) {
  return page.getByLabel("Totals", { exact: true }).getByRole("definition").last()
}

export async function fillInAddress(
  page,
  email: string | null = `${unique("shopper-")}@example.com`,
  postcode = "sw1a1aa",
) {
  if (email) await field(page, "Email").fill(email)
  await field(page, "First name").fill(ADDRESS.firstName)
  await field(page, "Last name").fill(ADDRESS.lastName)
  await field(page, "Address").fill(ADDRESS.address)
  await field(page, "City").fill(ADDRESS.city)
  await field(page, "Postcode").fill(postcode)
  return email
}

/** From the filled-in checkout to the confirmation. Gives the order's id. */
export async function pay(page) {
  await button(page, "Continue to Payment").click()
  await button(page, /^Pay £/).click()
  await expect(heading(page, "Order Confirmed!")).toBeVisible()
  return new URL(page.url()).pathname.split("/").at(-1)!
}

/** From the login page. */
export async function signIn(page, { email, password }) {
  await field(page, "Email").fill(email)
  await field(page, "Password").fill(password)
  await field(page, "Password").press("Enter")
  await page.waitForURL((url) => url.pathname !== "/login")
}

/** By the login form's own two requests, since loading the dashboard twice takes seconds. */
export async function signInAsAdmin(page, path: string, login = shop.login) {
  const headers = { "x-forwarded-for": newAddress() }
  const signedIn = await page.request.post("/auth/user/emailpass", { headers, data: login })
  const authorization = `Bearer ${(await signedIn.json()).token}`
  await expect(
    await page.request.post("/auth/session", { headers: { ...headers, authorization } }),
  ).toBeOK()
  await page.goto(path)
}

/** In the dashboard, give the part that is ours: Medusa's frame has faults of its own. */
export async function expectAccessible(page, within?: string) {
  if (!within) await hydrated(page)
  // Axe would judge the contrast of a total that is dimmed while it loads, or of a colour that is changing.
  await page.waitForFunction(
    () =>
      !document.querySelector("[aria-busy=true]") &&
      document
        .getAnimations()
        .every(
          ({ playState, effect }) =>
            playState !== "running" || effect?.getTiming().iterations === Infinity,
        ),
  )
  const axe = new AxeBuilder({ page })
  const { violations } = await (within ? axe.include(within) : axe)
    // Otherwise each run opens a second page, which only other sites' frames need.
    .setLegacyMode()
    .options({
      // Experimental, so off unless asked for.
      rules: { "label-content-name-mismatch": { enabled: true } },
      // Describing every element that passes takes much of the time.
      resultTypes: ["violations"],
    })
    .analyze()
  const found = violations.map(
    ({ id, nodes }) =>
      `${page.url()} ${id}: ${nodes.map(({ html }) => html.slice(0, 200)).join(" | ")}`,
  )
  expect(found).toEqual([])
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    page.url(),
  ).toBeLessThanOrEqual(0)
}
