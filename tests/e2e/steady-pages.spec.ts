import { admin } from "../support/admin"
import { button, expect, field, heading, link, open, test } from "../support/browser"
import { TestOrder } from "../support/orders"
import { member } from "../support/shopper"

const DATA = /\.data(\?|$)/
const FAILURES = {
  "could not reach the shop": [(route) => route.abort(), (route) => route.fulfill({ status: 502 })],
  "Too many requests": [(route) => route.fulfill({ status: 429 })],
}

test("a recipe stays through each kind of failure, and the next try works", async ({
  page,
  context,
}) => {
  await open(page, "/recipes/mapo-tofu?servings=4")
  for (const [words, failures] of Object.entries(FAILURES)) {
    for (const fail of failures) {
      await page.route(DATA, fail, { times: 1 })
      await button(page, "One serving more").click()
      await expect(page.getByText(words)).toBeVisible()
      await expect(page.locator("output", { hasText: "4 servings" })).toBeVisible()
      await button(page, "Dismiss").click()
    }
  }
  await context.setOffline(true)
  await link(page, "Login").click()
  await expect(page.getByText("could not reach the shop")).toBeVisible()
  await context.setOffline(false)
  await button(page, "One serving more").click()
  await expect(page).toHaveURL("/recipes/mapo-tofu?servings=5")
  await expect(page.getByText("could not reach the shop")).toBeHidden()
})

test("the category menu recovers from losing its code, and then its data", async ({ page }) => {
  await open(page, "/cuisines")
  const menu = page.locator("details", { hasText: "Categories" }).last()
  const toggle = () => menu.locator("summary").press("Enter")
  for (const lost of [/\/assets\/.*\.js$/, "/api/categories"]) {
    await page.route(lost, (route) => route.abort())
    await Promise.all([page.waitForEvent("requestfailed"), toggle()])
    await expect(menu.getByText("Error loading categories")).toBeVisible()
    await expect(link(menu, "Cooking")).toBeVisible()
    await toggle()
    await expect(menu.getByText("Error loading categories")).toHaveCount(0)
    await page.unroute(lost)
  }
  await toggle()
  await expect(button(menu, "Categories in Cooking")).toBeVisible()
})

test("focus goes to a new page's heading, back to its link, and on from a removed chip", async ({
  page,
}) => {
  await open(page, "/products/all?cuisine=Korean&cuisine=Thai")
  await link(page, "Remove filter: Korean").press("Enter")
  await expect(link(page, "Remove filter: Thai")).toBeFocused()
  await page.keyboard.press("Enter")
  await link(page, "Page 2").and(page.locator('[href$="all?page=2"]')).press("Enter")
  await expect(page.locator("h1")).toBeFocused()

  // From the middle, since other tests' products can push one off either end of the page.
  const path = await page.locator("article h3 a").nth(12).getAttribute("href")
  const product = page.locator(`article h3 a[href="${path}"]`).first()
  await product.press("Enter")
  await expect(page).toHaveURL(/\/product\//)
  await expect(page.locator("h1")).toBeFocused()
  await page.goBack()
  await expect(product).toBeFocused()

  const first = page.locator("article h3").first()
  const before = (await first.textContent())!
  await field(page, "Sort by").focus()
  await field(page, "Sort by").selectOption("priceHigh")
  await expect(first).not.toHaveText(before)
  await expect(field(page, "Sort by")).toBeFocused()
})

test("going back finds the very link that was used, of two to one place", async ({ page }) => {
  await open(page, "/privacy")
  const second = page.locator("main a[href='/contact']").nth(1)
  await second.press("Enter")
  await expect(page.locator("h1")).toBeFocused()
  await page.goBack()
  await expect(second).toBeFocused()
})

test("an order's page outlasts a failed poll, and removals in the account keep the focus", async ({
  page,
}) => {
  const [shopper, product] = await Promise.all([member(), admin.addProduct()])
  const order = await TestOrder.buy([[product]], { shopper })
  await shopper.post("account/favourites", { productId: product.id, wanted: true })
  const form = { email: shopper.email, password: shopper.password }
  await page.request.post("/login", { form, maxRedirects: 0 })

  await open(page, `/order-confirmation/${order.id}`)
  const poll = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")))
  await page.route(DATA, (route) => route.abort())
  await poll()
  await expect(page.getByText("This page may be out of date")).toBeVisible()
  await expect(heading(page, "Order Confirmed!")).toBeVisible()
  await page.unroute(DATA)
  await poll()
  await expect(page.getByText("This page may be out of date")).toBeHidden()

  await link(page, "Favorites").click()
  await expect(heading(page, "Your Favorites")).toBeFocused()
  await button(page, /^Favorite /).press("Enter")
  await expect(page.locator("main :focus")).toContainText("No favorites yet")
  await link(page.getByLabel("Your pages"), "Account").click()
  // The page that is being left has the same button.
  await expect(heading(page, "Your Account")).toBeFocused()
  await button(page, "I have none").press("Enter")
  await expect(page.getByText("No allergens are set on this device")).toBeHidden()
  await expect(heading(page, "Your Account")).toBeFocused()
})
