import { admin } from "../support/admin"
import {
  button,
  expect,
  expectAccessible,
  field,
  PHONE,
  signInAsAdmin,
  test,
} from "../support/browser"
import { addVan, slotsFor } from "../support/delivery"
import { shopperWith } from "../support/shopper"
import { bookStop } from "../support/van"

test.use(PHONE)

let van
test.afterEach(() => van?.switchOff())

test("the driver orders a run, sets out, checks ID at one door and finds nobody at the next", async ({
  page,
}) => {
  van = await addVan(admin)
  const sake = await admin.addProduct({ metadata: { age_restricted: true } })
  const [slot] = await slotsFor(await shopperWith([sake]), van)
  const [ana, bo] = [
    await bookStop(van, slot, [[sake]], { firstName: "Ana" }),
    await bookStop(van, slot, [[sake]], { firstName: "Bo" }),
  ]
  const path = `/app/delivery/run?day=${slot.day}`
  await signInAsAdmin(page, path)
  await page.goto(path)
  const run = page.getByRole("region", { name: van.name })
  const stop = (name: string) => run.getByRole("listitem", { name })

  await button(run, "Reorder stops").tap()
  await button(run, "Move Bo Shopper earlier").tap()
  await button(run, "Done").tap()
  await button(stop("Bo"), "Count bags").tap()
  await field(run, "Ambient bags").fill("2")
  await button(run, "Save bags").tap()
  await expect(stop("Bo")).toContainText("2 bags")
  await expect(stop("Bo").getByRole("link", { name: /^Ring/ })).toHaveAttribute(
    "href",
    "tel:07700900123",
  )
  await button(run, "Set out 10am to 12pm (2)").tap()
  await button(page, "Set out early").tap()

  await button(stop("Bo"), "Delivered").tap()
  await button(run, "Yes, delivered").tap()
  await expect(run.getByRole("alert")).toContainText("Check their ID")
  await expectAccessible(page, `section[aria-label="${van.name}"]`)
  await run.getByRole("checkbox", { name: /18 or over/ }).check()
  await button(run, "Yes, delivered").tap()
  await expect(run).toContainText("2 stops, 1 delivered")

  // The reply is lost, and the page finds out for itself that the press arrived.
  await page.route("**/bring-back", (route) => route.fetch().then(() => route.abort()))
  await button(stop("Ana"), "Not delivered").tap()
  await run.getByRole("radio", { name: "Nobody in" }).check()
  await button(run, "Save and tell them").tap()
  await expect(button(stop("Ana"), "Delivered after all")).toBeVisible()
  await expect(run.getByRole("heading", { level: 3 })).toHaveText([
    "1. Bo Shopper",
    "2. Ana Shopper",
  ])
  expect([(await bo.read()).status, await ana.concerns()]).toEqual([
    "Delivered",
    ["The van could not deliver it"],
  ])
})
