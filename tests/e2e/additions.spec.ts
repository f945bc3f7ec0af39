import { admin } from "../support/admin"
import { button, expect, field, heading, link, pay, test, total } from "../support/browser"
import { TestOrder } from "../support/orders"
import { indexCaughtUp } from "../support/product-index"

test.use({ javaScriptEnabled: false, reducedMotion: "reduce" })

test("without scripts, the e-mail's link adds to an order with no address or delivery", async ({
  page,
}) => {
  const tin = await admin.addProduct()
  const first = await TestOrder.buy([[tin]])
  const { number } = await first.read()
  await indexCaughtUp()
  await page.goto(`/order-confirmation/${first.id}/add?key=${await first.mailedKey()}`)
  await button(page, "Start adding").click()
  await expect(page.getByText(`Adding to order ${number}`)).toBeVisible()

  await page.goto(`/product/${tin.slug}`)
  await button(page, /^Add to Cart/i)
    .first()
    .click()
  await page.goto("/checkout")
  await expect(heading(page, `Adding to order ${number}`)).toBeVisible()
  await expect(field(page, "Postcode")).toHaveCount(0)
  await expect(total(page)).toHaveText("£2.40")
  await pay(page)

  await link(page, `order ${number}`).click()
  await expect(page.getByText("Comes with this order")).toBeVisible()
  await button(page, "Add to this order").click()
  await button(page, "Stop adding").click()
  await expect(page.getByText("Adding to")).toHaveCount(0)
})
