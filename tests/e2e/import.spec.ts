import { readFile } from "node:fs/promises"
import { button, expect, field, heading, signInAsAdmin, test } from "../support/browser"
import { removeImported } from "../support/catalogue-file"
import { unique } from "../support/shop"

test("the owner previews a sheet, imports it and exports the catalogue", async ({ page }) => {
  const name = unique("Plum Sauce ")
  const choose = (text: string) =>
    field(page, "Catalogue file").setInputFiles({
      name: "stock.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(text),
    })
  await signInAsAdmin(page)
  await page.goto("/app/import")
  await choose("Dear grocer")
  await expect(page.getByRole("alert")).toContainText("No row of headings")

  await choose(`Name;Price;Stock;VAT\n${name} 250g;2,49;6;0\nGum;free;1;20`)
  await expect(page.getByRole("group", { name: "To create" })).toContainText("1")
  await expect(page.getByRole("table", { name: "Refused rows" })).toContainText("not a number")
  await expect(page.getByRole("table", { name: "Products" })).toContainText("£2.49")
  await button(page, "Import").click()
  await expect(heading(page, "Imported stock.csv")).toBeVisible()
  await expect(page.getByRole("group", { name: "Created" })).toContainText("1")

  const saving = page.waitForEvent("download")
  await button(page, "Export the catalogue").click()
  expect(await readFile(await (await saving).path(), "utf8")).toContain(`"${name} 250g","250 g"`)
  await removeImported(name)
})
