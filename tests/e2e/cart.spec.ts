import { admin } from "../support/admin"
import {
  button,
  cartCount,
  expect,
  expectAdded,
  field,
  heading,
  open,
  PHONE,
  test,
} from "../support/browser"
import { unique } from "../support/shop"

test.use(PHONE)

async function fillCart(page, packIds: string[]) {
  const changes = packIds.map((packId) => ({ action: "add", packId, quantity: 1 }))
  const reply = await page.request.post("/cart/lines", { data: { changes } })
  expect((await reply.json()).refusals).toEqual([])
}

async function expectClearOfHeader(page, place) {
  await expect(place).toBeInViewport({ ratio: 1 })
  const [header, box] = [await page.getByRole("banner").boundingBox(), await place.boundingBox()]
  expect(box.y).toBeGreaterThanOrEqual(header.y + header.height)
}

test("thirty lines with long names fit four screens, and the focus is never lost", async ({
  page,
}) => {
  const name = "Less Salt First Draw Light Soy Sauce - Glass Bottle"
  const sizes = Array.from({ length: 30 }, (_, at) => `${500 + at} ml`)
  const ids = await admin.shopIds()
  const { product } = await admin.post("products", {
    title: `${name} 500mL`,
    subtitle: "減鹽頭抽特級生抽 - 玻璃樽裝 500毫升",
    description: "Brewed in the sun for six months, and drawn once from each earthenware jar.",
    metadata: { brands: "Harbour Bridge" },
    handle: unique("test-"),
    status: "published",
    shipping_profile_id: ids.shippingProfileId,
    sales_channels: [{ id: ids.salesChannelId }],
    options: [{ title: "Size", values: sizes }],
    variants: sizes.map((Size) => ({
      title: Size,
      options: { Size },
      manage_inventory: false,
      prices: [{ currency_code: "gbp", amount: 12.5 }],
    })),
  })
  const packs = sizes.map((size) => product.variants.find(({ title }) => title === size).id)
  try {
    await fillCart(page, packs)
    await open(page, "/cart")
    const rows = page.getByLabel("Items", { exact: true }).getByRole("listitem")
    await expect(rows).toHaveCount(30)
    await expect(heading(rows, `Harbour Bridge ${name} 500mL`)).toHaveCount(1)
    await expect(rows.first().locator("[lang=zh]")).toHaveText(product.subtitle)

    await field(page, "Promo code").fill("freeship")
    await field(page, "Promo code").press("Enter")
    await expect(button(page, "Remove code FREESHIP")).toBeVisible()
    await expect(field(page, "Promo code")).toBeFocused()
    await expect(field(page, "Promo code")).toHaveValue("")
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
      4 * PHONE.viewport.height,
    )
    await button(page, "Remove code FREESHIP").press("Enter")
    await expect(button(page, "Remove code FREESHIP")).toBeHidden()
    await expect(button(page, "Apply")).toBeFocused()
    const { width, height } = await button(rows.first(), /^One more/).boundingBox()
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(36)

    // The second tap would land on the next row's minus.
    await button(rows.first(), /^One less/).dblclick()
    await expect(page.getByText(/removed from cart$/)).toBeVisible()
    await expect(rows).toHaveCount(29)
    await expect(rows.first()).toBeFocused()

    await button(page, "Clear cart").click()
    await button(page, "Remove all").click()
    await expect(heading(page, "Your Cart is Empty")).toBeFocused()
  } finally {
    await admin.delete(`products/${product.id}`)
  }
})

test("a double tap on the left of Add adds one, and quick presses of + all count", async ({
  page,
}) => {
  await open(page, "/search?q=light+soy+sauce")
  await button(page, "Add Light Soy Sauce").dblclick({ position: { x: 15, y: 20 } })
  await expect(page.getByText("Light Soy Sauce added to cart")).toBeVisible()
  await expect(cartCount(page)).toHaveText("1")
  await expect(button(page, "One more Light Soy Sauce")).toBeFocused()
  await button(page, "One more Light Soy Sauce").dblclick()
  await expect(cartCount(page)).toHaveText("3")

  for (let left = 3; left > 0; left -= 1)
    await button(page, "One less Light Soy Sauce").press("Enter")
  await expect(page.getByText("Light Soy Sauce removed from cart")).toBeVisible()
  expect(await page.getByText("added to cart").count()).toBe(0)
  await expect(button(page, "Add Light Soy Sauce")).toBeFocused()
})

for (const javaScriptEnabled of [false, true]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled })

    test("each press stays in view, and no button drops the code or the delivery", async ({
      page,
    }) => {
      await (javaScriptEnabled ? open(page, "/") : page.goto("/"))
      const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id))
      expect(ids).toEqual([...new Set(ids)])
      // Other tests' products come and go in the other rows.
      const picks = page.locator("section", { has: heading(page, "Our picks") })
      const card = picks.locator(".product-card:has(form.stepper)").last()
      await card.locator(".stepper button").click()
      await expect(card.getByRole("status")).toHaveText("1")
      await expectAdded(page)
      await expectClearOfHeader(page, card.locator(".stepper"))

      await (javaScriptEnabled ? open(page, "/cart") : page.goto("/cart"))
      const [code, express] = [
        field(page, "Promo code"),
        page.getByRole("radio", { name: /^Express/ }),
      ]
      await express.check()
      await code.fill("NOPE")
      await button(page, /^One more/).click()
      await expect(cartCount(page)).toHaveText("2")
      await expectClearOfHeader(page, button(page, /^One more/))
      await button(page, "Proceed to Checkout").click()
      await expect(code).toHaveAccessibleDescription("Invalid promo code")
      await expect(code).toHaveValue("NOPE")
      await expectClearOfHeader(page, code)

      await code.fill("freeship")
      await button(page, "Proceed to Checkout").click()
      await expect(page).toHaveURL("/checkout")
      await expect(express).toBeChecked()
      await expect(page.getByText("Promo code applied! Free delivery.")).toBeVisible()
    })
  })
}
