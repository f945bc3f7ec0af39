import { admin } from "../support/admin"
import {
  button,
  cartCount,
  expect,
  expectAccessible,
  field,
  fillInAddress,
  heading,
  link,
  open,
  pay,
  test,
} from "../support/browser"
import { shop } from "../support/shop"
import { Shopper } from "../support/shopper"

const avatar = (page) => page.locator('summary[aria-label$="your account menu"]')

test("a guest registers, keeps their cart, buys, cancels and signs out", async ({
  page,
  context,
}) => {
  const shopper = new Shopper()
  await open(page, "/product/han-river-gochujang-chilli-paste")
  await button(page, "Add To Wishlist").click()
  await expect(page.getByText("Please login to save favorites")).toBeVisible()
  await button(page, "Add to Cart").click()
  await link(page, "Login").click()
  await button(page, /Google/).click()
  await expect(
    page.getByText(/google login is not configured\. Please use another login method\./i),
  ).toBeVisible()
  await expectAccessible(page)

  await link(page, "Sign up").click()
  await field(page, "Full Name").fill("Test Q Shopper")
  await field(page, "Email").fill(shopper.email)
  await field(page, "Password").fill(shopper.password)
  await field(page, "Confirm Password").fill("something else")
  await button(page, "Create Account").click()
  await expect(page.getByText("Passwords do not match.")).toBeVisible()
  await field(page, "Confirm Password").fill(shopper.password)
  await button(page, "Create Account").click()
  await expect(page.getByText("Account created successfully!")).toBeVisible()
  await expect(avatar(page)).toHaveText("TS")
  await expect(cartCount(page)).toHaveText("1")

  await button(page, /^Favorite /)
    .first()
    .click()
  await link(page, "Favorites").click()
  await expect(page.getByRole("article")).toHaveCount(1)
  await page.goto(`/verify-email?token=${await shopper.mailedToken("/verify-email")}`)
  await expect(page.getByText("Your email address is verified")).toBeVisible()
  await expectAccessible(page)

  await open(page, "/checkout")
  await expect(page.getByText("This order earns 3 points.")).toBeVisible()
  await fillInAddress(page, null)
  await pay(page)
  await open(page, "/orders")
  await expectAccessible(page)
  await link(page, "View").click()
  await button(page, "Cancel order").click()
  await button(page, "Cancel and refund").click()
  await expect(heading(page, "Order Cancelled")).toBeVisible()
  await button(page, "Buy again").click()
  await button(page, "Proceed to Checkout").click()
  await expect(field(page, "Postcode")).toHaveValue("SW1A 1AA")

  await avatar(page).click()
  await button(page, "Sign out").click()
  await expect(page.getByText("You have been logged out")).toBeVisible()
  await expect(cartCount(page)).toHaveText("0")
  expect((await context.cookies()).map(({ name }) => name)).toEqual(["cookieConsent"])
  expect(await admin.orderIdsOf(shopper.email)).toHaveLength(1)
})

test("staff sign in on the storefront and reach the dashboard without a second login", async ({
  page,
}) => {
  await open(page, "/login")
  await field(page, "Email").fill(shop.login.email)
  await field(page, "Password").fill(shop.login.password)
  await button(page, "Sign in").click()
  await expect(page.getByText("Successfully logged in!")).toBeVisible()
  await link(page, "Admin").click()
  await expect(heading(page, "Enhanced Admin Dashboard")).toBeVisible()
})
