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
})
