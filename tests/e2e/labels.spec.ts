import { ALLERGENS } from "../../backend/src/contracts/labels/food-label"
import { admin } from "../support/admin"
import {
  button,
  expect,
  expectAccessible,
  expectAdded,
  field,
  fillInAddress,
  link,
  open,
  pay,
  PHONE,
  signInAsAdmin,
  signIn,
  test,
} from "../support/browser"
import { indexCaughtUp } from "../support/product-index"
import { shop, unique } from "../support/shop"
import { Shopper } from "../support/shopper"

function avoid(context, allergens: readonly string[]) {
  return context.addCookies([{ name: "allergens", value: allergens.join("."), url: shop.url }])
}

/** The warnings whose text runs outside their own box, or any box around it that would clip it. */
function cutShort(warnings) {
  return warnings.evaluateAll((elements: HTMLElement[]) =>
    elements
      .filter((element) => {
        const range = document.createRange()
        range.selectNodeContents(element)
        const text = range.getBoundingClientRect()
        for (let box: HTMLElement | null = element; box; box = box.parentElement) {
          const { right, bottom } = box.getBoundingClientRect()
          const clips = /hidden|clip/.test(getComputedStyle(box).overflowY)
          if (clips && (text.right > right + 1 || text.bottom > bottom + 1)) return true
        }
        return text.width === 0
      })
      .map((element) => element.outerHTML),
  )
}

test("a shopper says once what they avoid, and the whole shop follows", async ({ page }) => {
  await open(page, "/product/jade-gate-light-soy-sauce")
  await button(page, /^Add to Cart/).click()
  await link(page, "Set your allergens").click()
  await page.getByRole("checkbox", { name: /gluten/ }).check()
  await button(page, "Save my allergens").click()
  await expect(button(page, "Forget them")).toBeVisible()
  await expectAccessible(page)

  await open(page, "/products/soy-sauce")
  await expect(link(page, "3 hidden for your allergens")).toBeVisible()
  await open(page, "/recipes/mapo-tofu")
  await expect(page.getByRole("listitem").filter({ hasText: "Swapped" })).toContainText("Tamari")
  await expect(page.getByRole("list", { name: "Left out" })).toContainText("Chilli Bean Paste")
  await expectAccessible(page)
  for (const path of ["/product/jade-gate-light-soy-sauce", "/cart"]) {
    await open(page, path)
    await expect(page.getByText("Contains gluten.").first()).toBeVisible()
    await expectAccessible(page)
  }
})

for (const javaScriptEnabled of [true, false]) {
  test.describe(`on a phone ${javaScriptEnabled ? "with" : "without"} scripts`, () => {
    test.use({ ...PHONE, javaScriptEnabled })

    test("nobody pays without passing the warnings, even for a cart filled elsewhere", async ({
      page,
      context,
    }) => {
      const label = { allergens: { peanuts: "contains", milk: "mayContain" } }
      const cookies = await admin.addProduct({ metadata: { label } })
      const shopper = await new Shopper().register()
      await shopper.add(cookies)
      await avoid(context, ["peanuts"])
      const visit = (path: string) => (javaScriptEnabled ? open(page, path) : page.goto(path))
      await visit("/product/morning-barrow-garlic")
      await button(page, /^Add to Cart/).click()
      await expect(page.locator("[data-cart-count]")).toHaveText("1")
      await expectAdded(page)
      await visit("/login")
      await signIn(page, shopper)

      await visit("/checkout")
      await fillInAddress(page, null)
      const warnings = page.getByRole("list", { name: "Allergen warnings" })
      await expect(warnings).not.toBeInViewport()
      // Enter waits, as the button does, while the postcode is checked against the demo's van.
      await expect(button(page, "Continue to Payment")).toBeEnabled()
      await field(page, "City").press("Enter")
      await expect(warnings).toBeInViewport({ ratio: 1 })
      await expect(warnings).toHaveText(`${cookies.name}: Contains peanuts.`)
      await expect(page.getByLabel("Totals")).toBeInViewport({ ratio: 1 })
      await expect(page.locator("#last-look")).toBeFocused()
      if (javaScriptEnabled) await expectAccessible(page)

      await avoid(context, ["peanuts", "milk"])
      await button(page, "Continue to Payment").click()
      await expect(page.getByRole("alert").filter({ hasText: "new allergen" })).toContainText(
        `${cookies.name}: Contains peanuts. May contain milk. You have not been charged.`,
      )
      await expect(warnings).toContainText("May contain milk.")
      await pay(page)
    })
  })
}

test("however long the warnings, every allergen is named beside the pay button", async ({
  page,
  context,
}) => {
  const shopper = new Shopper()
  const label = { allergens: { peanuts: "contains", milk: "mayContain", soya: "free" } }
  await shopper.add(await admin.addProduct({ metadata: { label } }))
  await shopper.add(await admin.addProduct({ title: "Unlabelled tin ".repeat(16) }))
  await shopper.register()
  await avoid(context, ["peanuts", "milk", "soya"])
  await page.setViewportSize({ width: 320, height: 480 })
  await open(page, "/login")
  await signIn(page, shopper)
  await open(page, "/checkout")
  await button(page, "Continue to Payment").evaluate((pay) => pay.scrollIntoView(false))
  await expect(
    page.getByText("Your whole cart: Contains peanuts. May contain milk. Not checked for soya."),
  ).toBeInViewport({ ratio: 1 })
})

test("a warning of all 14 allergens is whole on the narrowest phone", async ({ page, context }) => {
  const tin = await admin.addProduct()
  await new Shopper().add(tin)
  await avoid(context, ALLERGENS)
  await page.setViewportSize({ width: 320, height: 640 })
  const warnings = page.getByText(/Not checked for celery, .* and sulphites\./)
  await open(page, `/product/${tin.slug}`)
  await button(page, /^Add to Cart/).click()
  await expect(link(page, /^Cart: 1 item/)).toBeVisible()
  await expectAdded(page)
  await page.getByRole("combobox", { name: "Search the shop" }).fill(tin.name)
  await expect(page.getByRole("option").filter({ has: warnings }).first()).toBeVisible()
  expect(await cutShort(warnings)).toEqual([])
  for (const path of [`/search?q=${tin.name}`, "/cart", "/checkout"]) {
    await open(page, path)
    await expect(warnings.last()).toBeVisible()
    expect(await cutShort(warnings.filter({ visible: true })), path).toEqual([])
  }
})

test("staff find what is counted as not food, and put it right", async ({ page }) => {
  const sweet = await admin.addProduct({ title: `${unique("Test")} Lipstick` })
  await indexCaughtUp()
  await signInAsAdmin(page, "/app/food-labels")
  await page.getByRole("tab", { name: "Not food" }).click()
  await page.getByRole("searchbox", { name: "Search names and brands" }).fill(sweet.name)
  await expect(page.getByRole("row", { name: sweet.name })).toContainText("its name has “lipstick”")
  await button(page, `Change ${sweet.name}`).click()
  await page.getByRole("checkbox", { name: "This is food or drink" }).check()
  await button(page, "Save").click()
  await expect(page.getByText("Food label saved")).toBeVisible()
  expect((await admin.get(`food-labels/${sweet.id}`)).isFood).toBe(true)
})

test("staff confirm suggested allergens from the queue", async ({ page }) => {
  const tin = await admin.addProduct()
  await indexCaughtUp()
  await signInAsAdmin(page, "/app/food-labels")
  await page.getByRole("searchbox", { name: "Search names and brands" }).fill(tin.name)
  await button(page, `Fill in ${tin.name}`).click()
  await page.getByLabel("Ingredients").fill("Shrimp paste, buckwheat, coconut milk")
  const shrimp = page.getByRole("radiogroup", { name: "Crustaceans" })
  await expect(shrimp).toContainText("Suggested by “shrimp”")
  await expect(shrimp.getByLabel("Unknown")).toBeChecked()
  await button(page, "Confirm 1 suggested").click()
  await button(page, "Mark 13 unmentioned as free").click()
  await button(page, "Save and next").click()
  await expect(page.getByText("Food label saved")).toBeVisible()
  const { form } = await admin.get(`food-labels/${tin.id}`)
  expect(form.allergens).toMatchObject({ crustaceans: "contains", gluten: "free", milk: "free" })
})
