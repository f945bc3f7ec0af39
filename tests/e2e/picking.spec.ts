import { admin } from "../support/admin"
import { newBarcodes, wedge } from "../support/barcodes"
import {
  button,
  expect,
  expectAccessible,
  heading,
  link,
  signInAsAdmin,
  test,
} from "../support/browser"
import { TestOrder } from "../support/orders"
import { staffWith } from "../support/staff"
import { addBatched, inDays, shelfOf } from "../support/stock"

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true })

test("two totes are picked on a phone, through a reload with no signal and a cancellation", async ({
  page,
  context,
}) => {
  const [picker, tofu, pork, tins] = await Promise.all([
    staffWith("picker"),
    addBatched([
      ["SOON", 5, 40],
      ["LATER", 5, 60],
    ]),
    admin.addProduct({ price: 9, metadata: { sold_by: "weight" } }),
    admin.addProduct({ price: 2.4 }),
  ])
  const codes = { tofu: newBarcodes().unit, tins: newBarcodes().unit }
  await admin.post(`pack-barcodes/${tofu.packId}`, { code: codes.tofu })
  await admin.post(`pack-barcodes/${tins.packId}`, { code: codes.tins })
  const order = await TestOrder.buy([[tofu, 2], [pork], [tins, 2]])
  const unwanted = await TestOrder.buy([[tofu]])
  await picker.post("picking/take", { ids: [order.id, unwanted.id] })
  await signInAsAdmin(page, "/app/picking", picker.login)
  await expect(heading(page, /0 of 4 done/)).toBeVisible()
  const alarm = page.getByRole("alertdialog")
  const openLine = ({ name }) => page.getByRole("listitem").getByRole("button", { name }).click()

  await wedge(page, `]C1010${codes.tofu}17${inDays(-1).slice(2).replaceAll("-", "")}`)
  await expect(alarm).toContainText("out of date")
  await wedge(page, codes.tofu)
  await expect(alarm).toContainText("1 scan kept")
  await expectAccessible(page, "[role=alertdialog]")
  await button(alarm, "OK").click()
  await button(alarm, "Count it now").click()
  await expect(page.getByText("Into tote 1")).toBeVisible()
  await expect(page.getByText("All sent")).toBeVisible()
  await expectAccessible(page, "main")

  await page.evaluate(() => navigator.serviceWorker.ready)
  await expect
    .poll(() => page.evaluate(async () => (await caches.match("/app/picking"))?.ok))
    .toBe(true)
  await context.setOffline(true)
  for (const code of [`]C1010${codes.tofu}10LATER`, codes.tofu, codes.tins]) await wedge(page, code)
  await page.reload()
  await expect(page.getByText("No signal · 3 lines to send")).toBeVisible()
  await wedge(page, codes.tofu)
  await expect(heading(alarm, "One too many")).toBeVisible()
  await button(alarm, "OK").click()
  await button(page, "Can't find").click()
  await button(page, "Mark 1 short").click()
  await openLine(pork)
  await button(page, "Weigh").click()
  for (const key of ["Point", "2"]) await button(page, key).click()
  await button(page, "Save weight").click()
  await expect(page.getByText("200 g is much less than the 400 g expected")).toBeVisible()
  await button(page, "Yes, it is 200 g").click()

  await unwanted.update({ status: "Cancelled" })
  await context.setOffline(false)
  await expect(alarm).toContainText(`Put back on the shelf:1 × ${tofu.name}`)
  await button(alarm, "I have emptied it").click()
  // One tin is £2.40. The pork took £3.96, and 200 g costs £1.80.
  await button(page, "Finish and refund £4.56").click()
  await expect(link(page, /^Packing slip for/).first()).toBeVisible()
  expect((await order.atStripe()).refunds).toEqual([456])
  expect(await shelfOf(tofu)).toEqual({ SOON: 4, LATER: 4 })
})
