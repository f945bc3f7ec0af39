import { admin } from "../support/admin"
import {
  button,
  cartCount,
  expect,
  expectAccessible,
  field,
  link,
  open,
  PHONE,
  signIn,
  test,
} from "../support/browser"
import { Shopper } from "../support/shopper"

test.use(PHONE)

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled })

    test("a pasted list fills the cart in one press, however often it is pressed", async ({
      page,
    }) => {
      const visit = (path: string) => (javaScriptEnabled ? open(page, path) : page.goto(path))
      await visit("/list")
      await field(page, "Your list").fill(
        "- 2 x light soy\n- 豆腐\n- rice 5kg\n- lightbulbs\n- 김치",
      )
      await button(page, "Find these products").click()
      const line = (name: string) => page.getByRole("group", { name, exact: true })
      const chosen = (name: string) => line(name).getByRole("radio", { checked: true })
      await expect(chosen("2 x light soy")).toHaveAccessibleName(/Light Soy Sauce/)
      await expect(chosen("豆腐")).toHaveAccessibleName(/Tofu/)
      await expect(chosen("rice 5kg")).toHaveAccessibleName(/Rice.*5 kg/)
      await expect(page.getByLabel("Not found")).toHaveText("lightbulbs: We could not find this.")
      if (javaScriptEnabled) await expectAccessible(page)

      const matches = page.url()
      for (const press of ["first", "second"]) {
        if (press === "second") await visit(matches)
        await line("김치").getByLabel("Leave out").check()
        await page.getByRole("button", { name: /^Add .*to cart$/ }).click()
        await expect(page.getByText("3 products from your list are in your cart.")).toBeVisible()
        await expect(cartCount(page)).toHaveText("4")
      }
      await expect(field(page, "Still on your list")).toHaveValue("김치\nlightbulbs")
    })
  })
}

test("last week's shop leads the home page, and one press adds it again", async ({ page }) => {
  const [tin, jar] = await Promise.all([admin.addProduct(), admin.addProduct()])
  const shopper = await new Shopper().register()
  await shopper.add(tin, 3)
  await shopper.add(jar, 2)
  await shopper.buy()

  await open(page, "/usuals")
  await signIn(page, shopper)
  await button(page, `Add ${jar.name}`).click()
  await expectAccessible(page)
  await page.getByRole("banner").getByRole("link").first().click()
  await expect(page.getByRole("main").getByRole("heading", { level: 2 }).first()).toHaveText(
    "Your usuals",
  )
  await button(page, "Add your 1 other regular").click()
  await expect(link(page, "Your regulars are in: view cart")).toBeVisible()
  await expect(cartCount(page)).toHaveText("4")
})
