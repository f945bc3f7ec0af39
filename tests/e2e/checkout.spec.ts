import { admin } from "../support/admin"
import {
  button,
  cartCount,
  expect,
  expectAccessible,
  field,
  fillInAddress,
  heading,
  hydrated,
  link,
  open,
  pay,
  PHONE,
  standInFor,
  test,
  total,
} from "../support/browser"
import { shop } from "../support/shop"
import { stripe } from "../support/stripe"

async function fillTheCart(page, javaScriptEnabled = true) {
  await (javaScriptEnabled ? open(page, "/") : page.goto("/"))
  await link(page.getByRole("main"), "Cooking").click()
  await expect(heading(page, "Shop Cooking")).toBeVisible()
  await link(page.getByLabel("Products", { exact: true }), "Light Soy Sauce").click()
  await page.getByRole("link", { name: /^500 ml/ }).click()
  await expect(page.getByRole("link", { name: /^500 ml/ })).toHaveAttribute("aria-current", "true")
  await expect(page.getByText("£4.70/litre")).toHaveCount(2)
  await field(page, "Quantity").fill("2")
  await button(page, "Add to Cart").click()
  await expect(page.getByText("Light Soy Sauce added to cart").first()).toBeVisible()
  await link(page, /^Cart/).click()
  await expect(total(page)).toHaveText("£9.69")
}

async function toCheckout(page, product) {
  await expect
    .poll(async () => (await page.request.get(`/product/${product.slug}`)).status())
    .toBe(200)
  await page.request.post("/cart/lines", { form: { packId: product.packId } })
  await open(page, "/checkout")
}

test("a guest buys, and the admin finds the order paid with its stock reserved", async ({
  page,
}) => {
  await fillTheCart(page)
  await expectAccessible(page)
  await page.getByRole("radio", { name: /Express Delivery/ }).check()
  await expect(total(page)).toHaveText("£12.69")
  await button(page, "Proceed to Checkout").click()
  await expect(
    page.getByText("This is a demo checkout. No real payments will be processed."),
  ).toBeVisible()
  const email = await fillInAddress(page)
  await expect(page.getByText("1 Example Street, London, SW1A 1AA, United Kingdom")).toBeVisible()
  await expectAccessible(page)
  const orderId = await pay(page)
  await expect(total(page)).toHaveText("£12.69")
  await expect(cartCount(page)).toHaveText("0")
  await expectAccessible(page)
  await link(page, /^VAT invoice/).click()
  await expect(page.getByText("£12.69").first()).toBeVisible()

  await page.goto(`/app/orders/${orderId}`)
  await page.getByPlaceholder("Email").fill(shop.login.email)
  await page.getByPlaceholder("Password").fill(shop.login.password)
  await button(page, "Continue with Email").click()
  for (const words of [email!, "Captured", "Allocated"])
    await expect(page.getByText(words, { exact: true }).first()).toBeVisible()
})

test.describe("on a phone without JavaScript", () => {
  test.use({ ...PHONE, javaScriptEnabled: false })

  test("a guest buys", async ({ page }) => {
    await fillTheCart(page, false)
    await button(page, "One less Light Soy Sauce").click()
    await expect(total(page)).toHaveText("£7.34")
    await field(page, "Allow substitutes for everything").check()
    await button(page, "Proceed to Checkout").click()
    await expect(page.getByText(/^Substitutes are allowed for everything/)).toBeVisible()
    await fillInAddress(page)
    await field(page, "Promo code").fill(" freeship ")
    await button(page, "Apply").click()
    await expect(page.getByText("Promo code applied! Free delivery.")).toBeVisible()
    await pay(page)
    await expect(total(page)).toHaveText("£2.35")
  })
})

for (const javaScriptEnabled of [false, true]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled })

    test("a payment page on the owner's own domain is reached", async ({ page, context }) => {
      await standInFor(context, /^https:\/\/pay\.shop\.example\//)
      await fillTheCart(page, javaScriptEnabled)
      await button(page, "Proceed to Checkout").click()
      const email = await fillInAddress(page)
      await stripe.control("account", {
        paymentDomain: { origin: "https://pay.shop.example", email },
      })
      await button(page, "Continue to Payment").click()
      await expect(page).toHaveURL(/^https:\/\/pay\.shop\.example\/.*cs_test_/)
    })
  })
}

test("the form names its faults and keeps what was typed", async ({ page }) => {
  await toCheckout(page, await admin.addProduct())
  await button(page, "Continue to Payment").click()
  await expect(page.getByRole("alert")).toContainText("Email Required")
  await expect(
    page.getByText("Please correct the errors in your shipping information."),
  ).toBeVisible()
  await expect(field(page, "Email")).toBeFocused()

  const email = await fillInAddress(page)
  await field(page, "Postcode").fill("12345")
  await expect(field(page, "Postcode")).not.toHaveAttribute("aria-invalid")
  await field(page, "Postcode").fill("123456")
  await expect(field(page, "Postcode")).toHaveAccessibleDescription(
    "Please enter a valid UK postcode",
  )
  await field(page, "Promo code").fill("NOPE")
  await field(page, "Promo code").press("Enter")
  await expect(field(page, "Promo code")).toHaveAccessibleDescription("Invalid promo code")
  await expect(field(page, "Email")).toHaveValue(email!)
  await expectAccessible(page)
})

test("decline, cancel and Back leave the cart, the form and the button working", async ({
  page,
}) => {
  await toCheckout(page, await admin.addProduct())
  const email = await fillInAddress(page)
  await button(page, "Continue to Payment").click()
  await button(page, "Decline").click()
  await expect(page.getByText(/declined/i).first()).toBeVisible()
  await page.getByRole("link", { name: /Cancel/ }).click()
  await expect(page.getByText("You have not been charged")).toBeVisible()
  await hydrated(page)
  await expect(field(page, "Email")).toHaveValue(email!)

  await button(page, "Continue to Payment").click()
  await expect(button(page, "Pay £7.39")).toBeVisible()
  await page.goBack()
  await hydrated(page)
  await expect(field(page, "Email")).toHaveValue(email!)
  await pay(page)
  expect(await admin.orderIdsOf(email!)).toHaveLength(1)
})

test("removing a line asks first", async ({ page }) => {
  const product = await admin.addProduct()
  await toCheckout(page, product)
  await link(page, "Edit cart").click()
  await button(page, `Remove ${product.name}`).press("Enter")
  const dialog = page.getByRole("dialog", { name: "Remove Item" })
  await expect(dialog).toContainText(
    `Are you sure you want to remove ${product.name} from your cart?`,
  )
  await page.keyboard.press("Escape")
  // The page hears of the closing a frame later, and cannot ask again until then.
  await expect(page.locator("dialog")).toHaveCount(0)
  await expect(button(page, `Remove ${product.name}`)).toBeFocused()
  await page.keyboard.press("Enter")
  await button(dialog, "Remove").click()
  await expect(heading(page, "Your Cart is Empty")).toBeVisible()
  // The page empties at the press, and says so only once the shop has saved it.
  await expect(page.getByText(`${product.name} removed from cart`)).toBeVisible()
  await page.reload()
  await expect(link(page, "Continue Shopping")).toHaveAttribute("href", "/")
})
