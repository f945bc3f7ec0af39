import { admin } from "../support/admin"
import { button, expect, field, open, signInAsAdmin, test, total } from "../support/browser"
import { unique } from "../support/shop"

const name = unique("Bicycle ")

test.afterEach(async () => {
  const { rows } = await admin.get("delivery")
  for (const { id } of rows.filter((row) => row.name === name)) await admin.delete(`delivery/${id}`)
})

test("the owner changes a delivery price, and the checkout charges it", async ({
  page,
  context,
}) => {
  const product = await admin.addProduct({ price: 2.4 })
  await signInAsAdmin(page, "/app/delivery")
  await page.goto("/app/delivery")
  await button(page, "Add Delivery Option").click()
  await field(page, "Name").fill(name)
  await field(page, "Cost (£)").fill("cheap")
  await button(page, "Add Option").click()
  await expect(page.getByText("Cost must be an amount in pounds and pence").first()).toBeVisible()
  await field(page, "Cost (£)").fill("3.99")
  await button(page, "Add Option").click()
  await expect(page.getByRole("row", { name })).toContainText("£3.99")

  const checkout = await context.newPage()
  await checkout.request.post("/cart/lines", { form: { packId: product.packId } })
  await open(checkout, "/checkout")
  await checkout.getByRole("radio", { name }).check()
  await expect(total(checkout)).toHaveText("£6.39")

  await button(page, `Edit ${name}`).click()
  await field(page, "Cost (£)").fill("5.50")
  await button(page, "Save").click()
  await expect(page.getByText("Delivery option updated")).toBeVisible()
  await checkout.reload()
  await expect(total(checkout)).toHaveText("£7.90")

  await button(page, `Delete ${name}`).click()
  await button(page, "Delete").click()
  await expect(page.getByText("Delivery option deleted")).toBeVisible()
})

test("a Jersey postcode is turned away as soon as it is typed", async ({ page }) => {
  const { packId } = await admin.addProduct()
  await page.request.post("/cart/lines", { form: { packId } })
  await open(page, "/checkout")
  await field(page, "Postcode").fill("je2 3ab")
  await expect(page.getByText("Sorry, we do not deliver to Jersey and Guernsey.")).toBeVisible()
  await expect(field(page, "Country")).toHaveValue("Jersey")
})

test("Free Delivery is lost aloud, and comes back though the form was sent meanwhile", async ({
  page,
}) => {
  const product = await admin.addProduct({ price: 25 })
  await page.request.post("/cart/lines", { form: { packId: product.packId, quantity: 2 } })
  await open(page, "/cart")
  await page.getByRole("radio", { name: /^Free Delivery/ }).check()
  await expect(total(page)).toHaveText("£50.00")
  await button(page, `One less ${product.name}`).click()
  await expect(page.getByRole("main")).toContainText("Delivery was free and is now £4.99.")
  await button(page, "Proceed to Checkout").click()
  await expect(field(page, "Postcode")).toBeVisible()
  await expect(page.getByRole("main")).toContainText("so we have switched to Standard Delivery")

  await page.request.post("/cart/lines", { form: { packId: product.packId } })
  await button(page, "Continue to Payment").click()
  await expect(page.getByRole("main")).toContainText("Free Delivery is available again")
  await expect(total(page)).toHaveText("£50.00")
  await expect(page.locator("[data-cart-count]")).toHaveText("2")
})
