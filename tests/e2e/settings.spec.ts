import { admin } from "../support/admin"
import { button, expect, signInAsAdmin, test } from "../support/browser"

test("a tab left open saves only what was changed in it", async ({ page }) => {
  const { value } = await admin.get("shop-settings/details")
  await signInAsAdmin(page, "/app/settings/shop-details")
  await page.goto("/app/settings/shop-details")
  await page.getByLabel("Contact hours").fill("Mondays only")
  await admin.withSetting("details", { ...value, companyNumber: "00000001" }, async () => {
    await button(page, "Save").click()
    await expect(page.getByText("Shop details saved")).toBeVisible()
    expect((await admin.get("shop-settings/details")).value).toEqual({
      ...value,
      companyNumber: "00000001",
      supportHours: "Mondays only",
    })
  })
})
