import { admin } from "../support/admin"
import {
  button,
  expect,
  field,
  fillInAddress,
  heading,
  link,
  open,
  signInAsAdmin,
  test,
} from "../support/browser"
import { TestOrder } from "../support/orders"
import { indexCaughtUp } from "../support/product-index"
import { unique } from "../support/shop"
import { shopperWith } from "../support/shopper"
import { stripe } from "../support/stripe"

test("staff refund a missing unit and ship the rest, and the shopper sees the tracking", async ({
  page,
}) => {
  const product = await admin.addProduct()
  const order = await (await shopperWith([product, 2])).buy()
  await signInAsAdmin(page, "/app/order-management")
  await page.getByPlaceholder("Search orders...").fill(`#${order.number}`)
  await expect(button(page, /^View details/)).toHaveCount(1)
  await button(page, `View details of order ${order.number}`).click()

  await button(page, `Refund missing ${product.name}, 400 g`).click()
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

test("a new order shows by itself, and ticked orders are dispatched with a result for each", async ({
  page,
}) => {
  const product = await admin.addProduct()
  const take = async (payment: string) =>
    (await (await TestOrder.take([[product]], { payment })).read()).number
  const paid = await take("cash")
  await signInAsAdmin(page, `/app/order-management?find=${encodeURIComponent(product.name)}`)
  await field(page, `Tick order ${paid}`).click()
  await expect(button(page, /^All \d/)).toBeVisible()
  const unpaid = await take("link")
  await expect(page.getByRole("row", { name: unpaid })).toContainText("New")
  await field(page, `Tick order ${unpaid}`).click()

  await button(page, "Dispatch").click()
  await page.getByLabel("1 order picked and packed from paper").click()
  await button(page, "Dispatch 2 orders").click()
  await expect(page.getByText("1 of 2 orders dispatched.")).toBeVisible()
  await expect(page.getByText(`#${unpaid} Test Shopper: It has not been paid for.`)).toBeVisible()
  await page.keyboard.press("Escape")
  await expect(page.getByText("1 order ticked")).toBeVisible()
  await expect(page.getByRole("row", { name: paid })).toContainText("Shipped")
})

test("staff take an order by telephone, and the caller pays by its link", async ({ page }) => {
  const product = await admin.addProduct()
  const email = `${unique("caller-")}@example.com`
  await indexCaughtUp()
  await signInAsAdmin(page, "/app/order-management")
  await link(page, "New order").click()
  await field(page, "Add an item").fill(product.name)
  await button(page, new RegExp(`^${product.name}`)).click()
  await field(page, product.name).fill("2")
  await field(page, "E-mail").fill(email)
  await button(page, "Take order for £9.79").click()
  await expect(page.getByText("Please enter your first name")).toBeVisible()
  await fillInAddress(page, null)
  await button(page, "Take order for £9.79").click()
  await expect(page.getByText("£9.79 is waiting to be paid by its link.")).toBeVisible()

  const mailedPath = async () =>
    /\/order-confirmation\/[\w?=-]+/.exec((await admin.mailTo(email))[0]?.text ?? "")?.[0] ?? ""
  // The inbox shows a message with a key in it only once it has arrived.
  await expect.poll(mailedPath).toContain("?key=")
  await open(page, await mailedPath())
  await expect(heading(page, "Waiting for Payment")).toBeVisible()
  await button(page, "Pay £9.79 by card").click()
  await button(page, "Pay £9.79").click()
  await expect(heading(page, "Order Confirmed!")).toBeVisible()
  await expect(link(page, /^VAT invoice/)).toBeVisible()
})

test("a return on Medusa's page is one return, and its failed refund is settled from the dashboard", async ({
  page,
}) => {
  const product = await admin.addProduct()
  const order = await TestOrder.buy([[product]])
  const { number } = await order.update({ status: "Delivered" })
  await stripe.control("next-refund", { intentId: await order.intentId(), status: "failed" })
  await signInAsAdmin(page, `/app/orders/${order.id}/returns`)
  await page.getByText("Add items").click()
  await page.getByRole("row", { name: product.name }).getByRole("checkbox").click()
  await button(page, "Save").click()
  await page.getByRole("combobox").first().click()
  await page.getByRole("option", { name: "Stockroom" }).click()
  // The order's own page is slow to come back, as on a phone, while the form hears that its return is over.
  let leaveForm = () => {}
  const formHasHeard = new Promise<void>((resolve) => (leaveForm = resolve))
  await page.route(`**/admin/orders/${order.id}?*`, (route) =>
    formHasHeard.then(() => route.continue()),
  )
  await button(page, "Confirm Return").click()
  const previewed = page.waitForResponse(`**/admin/orders/${order.id}/preview*`)
  await button(page, "Continue").click()
  await previewed
  leaveForm()

  await link(page, "Receive items").waitFor()
  expect((await admin.get(`returns?order_id=${order.id}`)).returns).toHaveLength(1)
  await button(page, "Refund").click()
  await button(page, "Refund £2.40").click()
  await expect(page.getByText("£2.40 credited. £2.40 is still owed to the customer.")).toBeVisible()

  await page.goto("/app/dashboard")
  const item = page
    .getByRole("region", { name: "Needs attention" })
    .getByRole("listitem")
    .filter({ hasText: number })
  await button(item, "Refund to the card again").click()
  await expect(item).toHaveCount(0)
  expect((await order.atStripe()).refunds).toEqual([240])
})
