import { admin } from "../support/admin"
import {
  button,
  cartCount,
  expect,
  field,
  heading,
  hydrated,
  link,
  open,
  PHONE,
  test,
} from "../support/browser"

const cards = (page) => page.getByLabel("Products", { exact: true }).getByRole("article")

async function openListingOf(page, product) {
  // A new product can reach the shelf a moment before its stock does.
  await expect
    .poll(async () => (await page.request.get(`/product/${product.slug}`)).text())
    .toContain("schema.org/InStock")
  await open(page, `/search?q=${encodeURIComponent(product.name)}`)
}

test("filters and sorting live in the address and survive a reload", async ({ page }) => {
  await open(page, "/products/cooking")
  const korean = page.getByRole("checkbox", { name: /^Korean/ })
  const promised = Number(/\d+$/.exec((await korean.locator("..").textContent())!))
  await korean.check()
  await field(page, "Sort by").selectOption("priceHigh")
  await expect(page).toHaveURL("/products/cooking?sort=priceHigh&cuisine=Korean")
  await page.reload()
  await hydrated(page)
  await expect(korean).toBeChecked()
  await expect(cards(page)).toHaveCount(promised)
  const prices = (await cards(page).locator("b").allTextContents()).map((price) =>
    Number(price.slice(1)),
  )
  expect(prices).toEqual(prices.toSorted((a, b) => b - a))

  await field(page, "Search in Cooking").and(page.getByRole("searchbox")).fill("zzqx")
  await page.keyboard.press("Enter")
  await expect(heading(page, 'No products found matching "zzqx"')).toBeVisible()
})

test("rapid presses show at once, are merged, and none is lost", async ({ page }) => {
  const product = await admin.addProduct()
  await openListingOf(page, product)
  let [release, requests] = [() => {}, 0]
  const held = new Promise<void>((resolve) => (release = resolve))
  await page.route("/cart/lines", async (route) => {
    requests += 1
    await held
    await route.continue()
  })
  await button(page, `Add ${product.name}`).click({ clickCount: 8 })
  await button(page, `One less ${product.name}`).click()
  await expect(cartCount(page)).toHaveText("7")
  await link(page, /^Cart/).click()
  release()
  await expect(heading(page, "Your Cart")).toBeVisible()
  await page.reload()
  await expect(cartCount(page)).toHaveText("7")
  expect(requests).toBe(2)
})

test("a refused press rolls back and says why", async ({ page }) => {
  const product = await admin.addProduct()
  await openListingOf(page, product)
  await admin.setStock(product, 0)
  await button(page, `Add ${product.name}`).click()
  await expect(page.getByText(`${product.name} is out of stock.`)).toBeVisible()
  await expect(cartCount(page)).toHaveText("0")
})

test("suggestions work by keyboard", async ({ page }) => {
  await open(page, "/")
  await page.getByRole("combobox", { name: "Search the shop" }).pressSequentially("고추장")
  await expect(page.getByRole("option").last()).toContainText("고추장")
  await page.keyboard.press("ArrowDown")
  await expect(page.getByRole("option", { selected: true })).toContainText("Gochujang")
  await page.keyboard.press("Enter")
  await expect(page).toHaveURL(/\/product\/.*gochujang/)
})

test("the category menu opens on hover and by keyboard", async ({ page }) => {
  await open(page, "/about")
  const menu = page.getByRole("navigation", { name: "Main" })
  await menu.getByText("Categories", { exact: true }).hover()
  await link(menu, "Cooking").hover()
  await expect(link(menu, "Sauces & Oils")).toBeVisible()
  await expect(menu).not.toContainText("Buy 2 Get 3")
  await page.mouse.click(1300, 850)
  await expect(link(menu, "Cooking")).toBeHidden()

  await menu.getByText("Categories", { exact: true }).press("Enter")
  await button(menu, "Categories in Cooking").press("Enter")
  await page.keyboard.press("Enter")
  await expect(heading(page, "Shop Sauces & Oils")).toBeVisible()
  await expect(link(menu, "Cooking")).toBeHidden()
})

test("the carousel advances every 5 s, wraps, and can be paused", async ({ page }) => {
  await page.clock.install()
  await open(page, "/")
  await button(page, "Pause the slides").click()
  await button(page, /^Slide 5/).click()
  await page.clock.runFor(6000)
  await expect(page.getByRole("group", { name: "5 of 5" })).toBeVisible()
  await page.clock.pauseAt(Date.now() + 600_000)
  await button(page, "Play the slides").click()
  await page.clock.runFor(5000)
  await expect(page.getByRole("group", { name: "1 of 5" })).toBeVisible()

  await page.emulateMedia({ reducedMotion: "reduce" })
  await page.reload()
  await page.clock.resume()
  await expect(button(page, "Play the slides")).toBeVisible()
})

test("the gallery wraps, and the quantity keeps within the stock", async ({ page }) => {
  const images = ["/art/lantern.webp", "/art/basket.webp", "/art/lantern.webp"].map((url) => ({
    url,
  }))
  const product = await admin.addProduct({ stock: 2, images })
  await openListingOf(page, product)
  await link(page, product.name).click()
  await button(page, "Previous picture").press("Enter")
  await expect(page.getByAltText(`${product.name}, picture 2 of 2`)).toBeVisible()
  await expect(page.getByText("Only 2 left")).toBeVisible()
  await expect(button(page, "Decrease quantity")).toBeDisabled()
  await button(page, "Increase quantity").click()
  await expect(button(page, "Increase quantity")).toBeDisabled()
  await field(page, "Quantity").pressSequentially("x9")
  await expect(field(page, "Quantity")).toHaveValue("2")
})

test.describe("a first visit on a phone", () => {
  test.use({ ...PHONE, answeredCookies: false })

  test("can refuse cookies, change its mind, and browse by the menu", async ({ page, context }) => {
    await open(page, "/")
    await button(page, "REFUSE COOKIES").click()
    await link(page, "Cookie settings").click()
    await expect(page.getByText("You have refused optional cookies.")).toBeVisible()
    await button(page, "ALLOW COOKIES").click()
    await expect(page.getByText("You have allowed optional cookies.")).toBeVisible()
    expect(await context.cookies()).toMatchObject([{ name: "cookieConsent", value: "accepted" }])

    await page.locator("summary[aria-label=Menu]").tap()
    await button(page, "Categories in Drinks").tap()
    await button(page, "Back from Drinks").tap()
    await link(page.getByRole("banner"), "Alcohol").tap()
    await button(page, "Filters").tap()
    await page.getByRole("checkbox", { name: /^In stock/ }).tap()
    await expect(page).toHaveURL("/products/alcohol?stock=1")
  })
})
