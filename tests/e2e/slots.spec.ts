import { admin } from "../support/admin"
import {
  button,
  expect,
  expectAccessible,
  field,
  fillInAddress,
  heading,
  hydrated,
  link,
  open,
  pay,
  PHONE,
  test,
  total,
} from "../support/browser"
import { addVan, PHONE_NUMBER } from "../support/delivery"

for (const javaScriptEnabled of [true, false]) {
  test.describe(`on a phone with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ ...PHONE, javaScriptEnabled, contextOptions: { reducedMotion: "reduce" } })
    let van
    test.afterEach(() => van?.switchOff())

    test("a shopper drops frozen goods, books the van, pays and moves the time", async ({
      page,
    }) => {
      // Axe is itself a script.
      const checkAccessible = () => javaScriptEnabled && expectAccessible(page)
      const [rice, prawns] = await Promise.all([
        admin.addProduct({ price: 10 }),
        admin.addProduct({ price: 8, metadata: { temperature: "frozen" } }),
      ])
      van = await addVan(admin, { carries: ["ambient", "chilled"] })
      const changes = [rice, prawns].map(({ packId }) => ({ action: "add", packId, quantity: 1 }))
      await page.request.post("/cart/lines", { data: { changes } })
      await (javaScriptEnabled ? open(page, "/cart") : page.goto("/cart"))
      await expect(page.getByRole("radio", { name: /^Standard/ })).toHaveAccessibleName(
        new RegExp(`It cannot carry frozen goods: ${prawns.name}`),
      )
      await expect(page.getByRole("main")).not.toContainText("for free delivery")

      const postcode = field(page, "Delivery postcode")
      await postcode.fill("Leeds")
      await postcode.press("Enter")
      await expect(postcode).toHaveAccessibleDescription("Please enter a valid UK postcode")
      await postcode.fill(van.postcode.toLowerCase())
      await button(page, "Check").click()
      await button(page, `Remove 1 item and choose ${van.name}`).click()
      await expect(page.getByText(`Removed from your cart: 1 × ${prawns.name}`)).toBeVisible()
      await expect(total(page)).toHaveText("£13.00")
      await expect(page.getByText("No time chosen yet")).toBeVisible()
      await button(page, "Proceed to Checkout").click()

      await fillInAddress(page, undefined, van.postcode)
      await field(page, "Phone").fill(PHONE_NUMBER)
      await field(page, "Delivery note (optional)").fill("Ring the top bell")
      await button(page, "Continue to Payment").click()
      const times = page.getByRole("radiogroup")
      await expect(times).toHaveAccessibleDescription(`Please choose a time for ${van.name}.`)
      await checkAccessible()
      // The first two could close during the test.
      const [booked, moved] = (await times.locator("[data-day] > p").allTextContents())
        .slice(3)
        .map((day) => `${day}, 10am to 12pm`)
      await times.getByRole("radio", { name: booked }).check()
      await pay(page)
      await expect(total(page)).toHaveText("£13.00")
      await expect(page.getByText(booked)).toBeVisible()
      await expect(page.getByText("Ring the top bell")).toBeVisible()

      if (javaScriptEnabled) await hydrated(page)
      await link(page, "Change time").click()
      await expect(heading(page, "Change your time")).toBeVisible()
      await times.getByRole("radio", { name: moved }).check()
      await checkAccessible()
      if (javaScriptEnabled) await page.reload()
      await expect(times.getByRole("radio", { name: moved })).toBeChecked()
      await button(page, "Move to this time").click()
      await expect(page.getByText("Your order has moved to its new time.")).toBeVisible()
      await expect(page.getByText(moved)).toBeVisible()
    })
  })
}
