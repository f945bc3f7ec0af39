import { readFileSync } from "node:fs"
import { admin } from "../support/admin"
import { button, expect, field, signInAsAdmin, test } from "../support/browser"
import { unique } from "../support/shop"

test("a buyer saves one supplier's order, and finds a line's waste", async ({ page }) => {
  const supplier = unique("Lotus ")
  const { packId, name } = await admin.addProduct({ stock: 3 })
  const { batches } = await admin.post(`stock/${packId}`, {
    supplier,
    costPence: 80,
    reorderLevel: 12,
  })
  await admin.post(`stock/${packId}/waste`, { batchId: batches[0].id, quantity: 1 })

  await signInAsAdmin(page, "/app/stock/reorder")
  await page.getByRole("combobox", { name: "Supplier" }).click()
  await page.getByRole("option", { name: `${supplier} (1)` }).click()
  await expect(page.getByRole("group", { name: "Cost before VAT" })).toContainText("£8.00")
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export CSV").click(),
  ])
  expect(
    readFileSync(await file.path(), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(2)

  await page.getByRole("link", { name: "Margins" }).click()
  await page.getByRole("searchbox", { name: /suppliers/ }).fill(name)
  await expect(page.getByRole("group", { name: "Waste, at cost" })).toContainText("£0.80")
  await field(page, "Last day").fill("2020-01-01")
  await expect(page.getByText("The last day cannot be before the first")).toBeVisible()
})
