import { rmSync } from "node:fs"
import { tmpdir } from "node:os"
import path from "node:path"
import { admin } from "../support/admin"
import { newBarcodes, photograph, wedge } from "../support/barcodes"
import {
  button,
  expect,
  expectAccessible,
  field,
  heading,
  PHONE,
  signInAsAdmin,
  test,
} from "../support/browser"

const CAMERA_FILE = path.join(tmpdir(), `camera-${process.pid}.mjpeg`)

test.use({
  ...PHONE,
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH,
    args: [
      "--use-fake-ui-for-media-stream",
      "--use-fake-device-for-media-stream",
      `--use-file-for-fake-video-capture=${CAMERA_FILE}`,
    ],
  },
})
test.afterAll(() => rmSync(CAMERA_FILE, { force: true }))

test("a delivery is scanned in and counted on a phone", async ({ page }) => {
  const tin = await admin.addProduct({ stock: 5 })
  const { unit, outer } = newBarcodes()
  await admin.post(`pack-barcodes/${tin.packId}`, { code: unit })
  const readers: string[] = []
  page.on("request", (request) => request.url().endsWith(".wasm") && readers.push(request.url()))
  await signInAsAdmin(page, "/app/stock/goods-in")
  await expect(field(page, "Scan or search")).toBeFocused()

  const label = `]C101${outer}10GO7\x1d17350100`
  await wedge(page, label)
  await button(page, /probably a case of these/).click()
  await field(page, "How many packs does it stand for?").fill("12")
  await button(page, "Save barcode").click()
  const quantity = field(page, "Quantity")
  await expect(quantity).toHaveValue("12")
  await expect(quantity).toBeFocused()
  await wedge(page, label)
  await expect(quantity).toHaveValue("24")
  await wedge(page, newBarcodes().unit)
  await expect(page.getByText("That scan was not used")).toBeVisible()
  await expect(quantity).toHaveValue("24")
  await expectAccessible(page, "main")
  await button(page, "Add to stock").click()
  await expect(page.getByRole("list", { name: "Entered" })).toContainText(
    "Use by 31 January 2035 · Batch GO7",
  )
  await expect(field(page, "Scan or search")).toBeFocused()

  expect(readers).toEqual([])
  await photograph(`(01)${outer}(10)CAM1(15)360200`, "Code128", CAMERA_FILE)
  await button(page, "Scan with the camera").click()
  await expect(heading(page, tin.name)).toBeVisible()
  await expect(quantity).toHaveValue("12")
  await expect(page.getByLabel(/^Batch/)).toHaveValue("CAM1")
  await expect(page.getByLabel(/^Date/)).toHaveValue("2036-02-29")
  expect(readers).toHaveLength(1)

  await page.goto(`/app/stock/count?pack=${tin.packId}`)
  await expect(page.getByText("The shelf should hold 29")).toBeVisible()
  await page.getByLabel(/^Batch GO7/).fill("23")
  await field(page, "No batch or date").fill("6")
  await admin.post(`stock/${tin.packId}/receipts`, { quantity: 1 })
  await button(page, "Save count").click()
  await expect(page.getByText("The shelf should hold 30")).toBeVisible()
  await button(page, "Date the undated ones").click()
  await page.getByLabel(/^Date/).fill("2034-06-01")
  await expectAccessible(page, "main")
  await page.route("**/counts", (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await button(page, "Save count").click()
  await expect(page.getByText("The shop could not be reached")).toBeVisible()
  await button(page, "Save count").click()
  await expect(page.getByText("29 counted, 1 fewer than expected. 29 for sale.")).toBeVisible()
  expect((await admin.get(`stock/${tin.packId}`)).batches).toMatchObject([
    { quantity: 6, date: { day: "2034-06-01" } },
    { quantity: 23, code: "GO7" },
  ])
})
