import { admin } from "../support/admin"
import { button, expect, field, signInAsAdmin, test } from "../support/browser"

test("a clash is shown and settled, and a lost reply is safe to press again", async ({ page }) => {
  const { id, packId } = await admin.addProduct({ stock: 55, description: "Plain." })
  await signInAsAdmin(page, `/app/product-form/${id}`)
  await field(page, "Stock Quantity").fill("100")
  await field(page, "Description").fill("Mine.")
  await admin.post(`products/${id}`, { description: "Theirs." })
  await admin.post(`products/${id}/variants/${packId}`, {
    prices: [{ currency_code: "gbp", amount: 3 }],
  })

  await button(page, "Update Product").click()
  await expect(page.getByRole("group", { name: "Saved by someone else" })).toContainText("Theirs.")
  await expect(field(page, "Description")).toHaveValue("Mine.")

  await page.route(
    `**/admin/shop-products/${id}`,
    (route) => route.fetch().then(() => route.abort()),
    { times: 1 },
  )
  await button(page, "Save mine over it").click()
  await expect(page.getByText(/^The shop could not be reached.*not be saved twice/)).toBeVisible()
  await field(page, "Product Name").fill("Renamed tin")
  await button(page, "Update Product").click()
  await expect(page.getByText("Product updated successfully")).toBeVisible()
  expect((await admin.get(`shop-products/${id}`)).form).toMatchObject({
    name: "Renamed tin",
    description: "Mine.",
    packs: [{ stock: "100", price: "3.00" }],
  })
})
