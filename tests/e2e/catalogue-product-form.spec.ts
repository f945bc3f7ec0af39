import sharp from "sharp"
import { admin } from "../support/admin"
import {
  button,
  cartCount,
  expect,
  field,
  fillInAddress,
  link,
  open,
  pay,
  signInAsAdmin,
  test,
  total,
} from "../support/browser"
import { indexCaughtUp } from "../support/product-index"
import { unique } from "../support/shop"

test("the owner adds a product with a picture, and a shopper buys it", async ({ page }) => {
  const name = unique("Yuzu Jam ")
  const create = { width: 600, height: 400, channels: 3, background: "#f2b93b" } as const
  const buffer = await sharp({ create }).jpeg().toBuffer()
  await signInAsAdmin(page, "/admin/add-new-product")
  await field(page, "Product Name").fill(name)
  await button(page, "Add Product").click()
  await expect(page.getByText("Upload a main product image", { exact: true })).toBeVisible()
  await field(page, "Description").fill("Bright and bitter.")
  await page.getByLabel(/^Brands/).fill("Red Gate")
  await page.keyboard.press("Enter")
  await field(page, "Product Images").setInputFiles({
    name: "jam.jpg",
    mimeType: "image/jpeg",
    buffer,
  })
  await expect(button(page, "Add Image (1/5)")).toBeVisible()
  await field(page, "Price (£)").fill("2.40")
  await field(page, "Stock Quantity").fill("7")
  await field(page, "Primary Category").click()
  await page.getByRole("option", { name: "Frozen", exact: true }).click()
  await expect(field(page, "Temperature")).toHaveText("Automatic: frozen, from its category")
  await field(page, "Temperature").click()
  await page.getByRole("option", { name: "Ambient", exact: true }).click()
  await button(page, "Add Product").click()
  await expect(page.getByText("Product added successfully")).toBeVisible()
  await link(page, `Edit ${name}`).click()
  await expect(field(page, "Stock Quantity")).toHaveValue("7")
  const editAddress = page.url()

  const path = `/product/${editAddress.split("/").at(-1)}`
  await indexCaughtUp()
  expect((await page.request.get(path)).status()).toBe(200)
  await open(page, path)
  await expect(page.locator('main img[src*="uploads/"]').first()).toBeVisible()
  await button(page, "Add to Cart").click()
  await expect(page.getByText(`${name} added to cart`).first()).toBeVisible()
  await expect(cartCount(page)).toHaveText("1")
  await open(page, "/checkout")
  await fillInAddress(page)
  await pay(page)
  await expect(total(page)).toHaveText("£7.39")

  await page.goto(editAddress)
  await expect(field(page, "Stock Quantity")).toHaveValue("6")
  await field(page, "Price (£)").fill("2.60")
  await button(page, "Update Product").click()
  await expect(page.getByRole("row", { name })).toContainText("£2.60")
  await button(page, `Delete ${name}`).click()
  await button(page, "Delete").click()
  await expect(page.getByText("in an order that is still to be packed")).toBeVisible()

  const unsold = await admin.addProduct()
  await page.reload()
  await button(page, `Delete ${unsold.name}`).click()
  await button(page, "Delete").click()
  await expect(page.getByText("Product deleted successfully")).toBeVisible()
})

test("the owner adds a category, and is warned before deleting one in use", async ({ page }) => {
  const name = unique("Preserves ")
  await signInAsAdmin(page, "/app/shop-categories")
  await button(page, "Delete Cooking").click()
  await expect(page.getByText(/^Cannot delete a category with subcategories/)).toBeVisible()
  await page.reload()
  await button(page, "Add Category").click()
  await field(page, "Name").fill(name)
  await page.keyboard.press("Enter")
  await expect(page.getByText("Category added successfully")).toBeVisible()
  const { id } = (await admin.get("shop-categories")).find((row) => row.name === name)
  await admin.addProduct({ categories: [{ id }] })
  await admin.addProduct({ categories: [{ id }] })
  await page.reload()
  await button(page, `Delete ${name}`).click()
  await expect(page.getByText("There are 2 products associated with this category.")).toBeVisible()
  await button(page, "Delete").click()
  await expect(page.getByText("Category deleted successfully")).toBeVisible()
})
