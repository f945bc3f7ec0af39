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
  test,
} from "../support/browser"
import { addBatched } from "../support/stock"

test.use(PHONE)

test("a short-dated batch is marked down, bought with its date in view, and recalled", async ({
  page,
  context,
}) => {
  const product = await addBatched([
    ["SOON", 3, 16],
    ["LATE", 9, 40],
  ])
  const staff = await context.newPage()
  await signInAsAdmin(staff, "/app/stock/short-dates")
  await field(staff, "Search products and batches").fill(product.name)
  const row = staff.getByRole("row").filter({ hasText: product.name })
  await button(row, "Mark down").click()
  await expect(button(row, "Undo markdown")).toBeVisible()

  await open(page, "/products/reduced-to-clear")
  const card = page.getByRole("article").filter({ hasText: product.name })
  await expect(card).toContainText(/Use by \d+ \w+ 20\d\d/)
  await card.getByRole("button", { name: /^Add/ }).click()
  await expect(page.locator("[data-cart-count]")).toHaveText("1")
  await expectAdded(page)
  await open(page, "/checkout")
  const email = await fillInAddress(page)
  await pay(page)
  await expect(page.getByRole("main")).toContainText(/Use by .*£1\.20/s)

  await staff.goto(`/app/stock/new-recall?product=${product.id}`)
  await staff.getByRole("checkbox", { name: /Batch SOON/ }).check()
  await field(staff, "What is wrong, and what buyers should do").fill("It may hold glass.")
  await button(staff, "Take off sale now").click()
  await button(staff, "E-mail 1 buyer").click()
  await expect(staff.getByText(/Buyers were told on/)).toBeVisible()
  await expect
    .poll(async () => (await admin.mailTo(email!)).at(-1).text)
    .toContain("It may hold glass.")

  await page.reload()
  await expect(page.getByText("It may hold glass.")).toBeVisible()
  await link(page, product.name).click()
  await expect(page.getByText(/^Use by .* or later$/)).toBeVisible()
  await expect(page.getByText("It may hold glass.")).toBeVisible()
  await expectAccessible(page)
})
