import { admin } from "../support/admin"
import { newBarcodes } from "../support/barcodes"
import {
  button,
  expect,
  expectAccessible,
  field,
  heading,
  signInAsAdmin,
  test,
} from "../support/browser"

test("the owner previews a till's file, mends an unknown barcode and records it", async ({
  page,
}) => {
  const [tin, { unit }] = [await admin.addProduct({ stock: 10 }), newBarcodes()]
  await signInAsAdmin(page, "/app/stock/till")
  await field(page, "Sales file").setInputFiles({
    name: "today.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(`Barcode,Item,Qty\n${unit},Tin,3`),
  })
  await field(page, "Day of these sales").fill(
    new Date().toLocaleDateString("sv", { timeZone: "Europe/London" }),
  )
  await button(page, "Preview").click()
  await expect(page.getByRole("table", { name: /^Unknown/ })).toContainText(unit)
  await expect(button(page, "Record sales")).toBeDisabled()
  await expectAccessible(page, "main")

  await admin.post(`pack-barcodes/${tin.packId}`, { code: unit })
  await button(page, "Check again").click()
  await expect(page.getByRole("table", { name: "Products" })).toContainText(tin.name)
  await button(page, "Record sales").click()
  await expect(heading(page, "Recorded today.csv")).toBeVisible()
  expect((await admin.stockOf(tin)).stocked).toBe(7)

  await field(page, "Sales file").setInputFiles({
    name: "receipts.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(`Receipt,Barcode,Qty\n1,${unit},3`),
  })
  await button(page, "Record sales").click()
  await expect(page.getByRole("alertdialog")).toContainText("they count twice")

  // A sale made while one of Medusa's own stock forms is open.
  const { stockLocationId } = await admin.shopIds()
  await page.goto(`/app/inventory/${tin.itemId}/locations/${stockLocationId}`)
  await page.locator("[name=stocked_quantity]").fill("20")
  await admin.post("till/sales", { sales: [{ id: "2", lines: [{ barcode: unit, quantity: 1 }] }] })
  await button(page, "Save").click()
  await expect(page.getByText("has gone from 7 to 6")).toBeVisible()
})
