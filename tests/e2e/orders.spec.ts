import { admin } from "../support/admin"
import { button, expect, open, signInAsAdmin, test } from "../support/browser"
import { shopperWith } from "../support/shopper"

test("staff refund a missing unit and ship the rest, and the shopper sees the tracking", async ({
  page,
}) => {
  const product = await admin.addProduct()
  const order = await (await shopperWith([product, 2])).buy()
  await signInAsAdmin(page)
  await page.goto("/app/order-management")
  await page.getByPlaceholder("Search orders...").fill(`#${order.number}`)
  await expect(button(page, /^View details/)).toHaveCount(1)
  await button(page, `View details of order ${order.number}`).click()

  await button(page, `Refund missing ${product.name}`).click()
  await button(page, "Refund £2.40").click()
  await expect(page.getByRole("link", { name: /^Credit note/ })).toBeVisible()

  await page.getByLabel("Order Status").click()
  await page.getByRole("option", { name: "Shipped" }).click()
  await page.getByLabel("Tracking Number").fill("RM123456789GB")
  await button(page, "Update Order").click()
  await expect(page.getByText("Order updated successfully")).toBeVisible()

  await page.getByRole("link", { name: "Open the full order" }).click()
  await page.waitForURL(`**/orders/${order.id}`)
  await expect(page.getByLabel("Tracking Number")).toHaveValue("RM123456789GB")

  await open(page, `/order-confirmation/${order.id}`)
  await expect(page.getByText("RM123456789GB")).toBeVisible()
  await expect(page.getByText(`Left out, at no charge: 1 × ${product.name}`)).toBeVisible()
})
