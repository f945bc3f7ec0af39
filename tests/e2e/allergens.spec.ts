import { admin } from "../support/admin"
import {
  button,
  expect,
  expectAccessible,
  link,
  open,
  signInAsAdmin,
  test,
} from "../support/browser"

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

test("staff confirm suggested allergens from the queue", async ({ page }) => {
  const tin = await admin.addProduct()
  await signInAsAdmin(page)
  await page.goto("/app/food-labels")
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
