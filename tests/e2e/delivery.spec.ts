import { formatDate } from "../../backend/src/contracts/common/dates"
import { formatSlot } from "../../backend/src/contracts/delivery/slot"
import { admin } from "../support/admin"
import {
  button,
  expect,
  expectAccessible,
  field,
  link,
  open,
  signInAsAdmin,
  test,
  total,
} from "../support/browser"
import { addVan, slotsFor } from "../support/delivery"
import { TestOrder } from "../support/orders"
import { unique } from "../support/shop"
import { ADDRESS, shopperWith } from "../support/shopper"

const name = unique("Bicycle ")

test.afterEach(async () => {
  const { rows } = await admin.get("delivery?limit=100")
  for (const { id } of rows.filter((row) => row.name === name)) await admin.delete(`delivery/${id}`)
})

test("the owner changes a delivery price, which the checkout charges, and closes a day", async ({
  page,
  context,
}) => {
  const product = await admin.addProduct({ price: 2.4 })
  await signInAsAdmin(page, "/app/delivery")
  await button(page, "Add Delivery Option").click()
  await field(page, "Name").fill(name)
  await field(page, "Cost (£)").fill("cheap")
  await button(page, "Add Option").click()
  await expect(page.getByText("Cost must be an amount in pounds and pence").first()).toBeVisible()
  await field(page, "Cost (£)").fill("3.99")

  const wording = page.getByLabel("Estimated Delivery")
  await wording.fill("3-5 days if ordered before 1pm")
  await page.getByText("More settings").first().click()
  await expect(page.getByLabel("Most days in transit")).toHaveValue("5")
  await field(page, "Cut-off").fill("15:30")
  await expect(wording).toHaveValue("3-5 days if ordered before 3.30pm")
  await page.getByLabel("Weight limit").fill("heavy")
  await expectAccessible(page, "form[aria-label='New Delivery Option']")
  await page.getByText("More settings").first().click()
  await button(page, "Add Option").click()
  await expect(page.getByLabel("Weight limit")).toBeFocused()
  await page.getByLabel("Weight limit").fill("20")
  await button(page, "Add Option").click()
  await expect(page.getByText("Delivery option added")).toBeVisible()
  // Other tests' vans can fill the first pages.
  const { rows } = await admin.get("delivery?limit=100")
  for (let place = rows.findIndex((row) => row.name === name); place >= 20; place -= 20)
    await button(page, "Next").click()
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

  await test.step("closing a day in the diary strands its order, until that is moved", async () => {
    const van = await addVan(admin)
    try {
      const [slot, later] = await slotsFor(await shopperWith([product]), van)
      const order = await TestOrder.take([[product]], {
        ...{ payment: "account", deliveryId: van.id, slotId: slot.id },
        details: { ...ADDRESS, ...van.details },
      })
      await link(page.getByRole("main"), "Slot diary").click()
      const days = page.getByRole("list", { name: van.name })
      await button(days, `Close ${formatDate(slot.day, "weekday")}`).click()
      await expect(page.getByRole("alertdialog")).toContainText("It has 1 order.")
      await button(page, "Close day").click()
      await page.getByLabel("need a new slot").locator(`[href$="${order.id}"]`).click()
      await button(page, "Move").click()
      await page.getByRole("combobox", { name: "New slot" }).click()
      await page.getByRole("option", { name: formatSlot(later) }).click()
      await button(page, "Move order").click()
      await expect(page.getByRole("group", { name: "Slot" })).toHaveText(
        `Delivery slot${formatSlot(later)}Move`,
      )
    } finally {
      await van.switchOff()
    }
  })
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
