import { admin } from "../support/admin"
import {
  button,
  expect,
  expectAccessible,
  field,
  link,
  open,
  PHONE,
  signInAsAdmin,
  test,
} from "../support/browser"
import { TestOrder } from "../support/orders"
import { pick, swapFor, took } from "../support/picking"

test.use(PHONE)

test("a shopper turns down a substitute with no JavaScript and reports a line, and staff settle each", async ({
  page,
  browser,
  baseURL,
}) => {
  const [tins, ordered, other] = await Promise.all(
    [2, 3, 2.4].map((price) => admin.addProduct({ price })),
  )
  const order = await TestOrder.take([[tins, 3], [ordered]], {
    payment: "account",
    allowSubstitutes: true,
  })
  await pick(order, { [ordered.packId]: took(0, swapFor(other)) })
  const path = `/order-confirmation/${order.id}?key=${await order.mailedKey()}`

  const plain = await browser.newPage({
    ...PHONE,
    baseURL,
    javaScriptEnabled: false,
    reducedMotion: "reduce",
  })
  await plain.goto(path)
  await expect(plain.getByRole("list", { name: "Changes" })).toContainText(
    `Swapped for 1 × ${other.name}`,
  )
  await link(plain, /^Turn it down/).click()
  await button(plain, "Send report").click()
  await expect(plain.getByRole("list", { name: "Reports" })).toContainText("Waiting for us")
  await plain.close()

  await order.update({ status: "Shipped" })
  await open(page, path)
  await link(page, "Report a problem").click()
  // The order's own page links to the product by the same name.
  await expect(page.getByText("Which item?")).toBeVisible()
  await link(page, new RegExp(tins.name)).click()
  await page.getByRole("radio", { name: "Damaged" }).check()
  await field(page, "How many?").fill("4")
  const note = field(page, "Anything to add? (optional)")
  await note.fill("Dented")
  await page.reload()
  await expect(note).toHaveValue("Dented")
  await button(page, "Send report").click()
  await expect(field(page, "How many?")).toHaveAccessibleDescription("You can report 3 at most")
  await expectAccessible(page)
  await field(page, "How many?").fill("2")
  await button(page, "Send report").click()
  await expect(page.getByText("Waiting for us")).toHaveCount(2)

  await signInAsAdmin(page, `/app/orders/${order.id}`)
  await button(page, "Credit £2.40: back on the shelf").click()
  await expect(page.getByText(/^£2.40 credited\. The customer now owes/)).toBeVisible()
  await expect(button(page, "Decline")).toHaveCount(1)
  await button(page, "Decline").click()
  await field(page, "Your reply").fill("Only the labels were torn")
  await button(page, "Decline and tell them").click()
  await expect(page.getByText("Declined. The customer has been e-mailed.")).toBeVisible()

  await open(page, path)
  await expect(page.getByRole("list", { name: "Reports" })).toContainText(
    /taken £2.40 off.*Our reply: Only the labels were torn/,
  )
  await expectAccessible(page)
})
