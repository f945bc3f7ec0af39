import { gzipSync } from "node:zlib"
import { expect, expectAccessible, open, test } from "../support/browser"

const SHOP_PAGES = ["/", "/products/cooking", "/product/jade-gate-light-soy-sauce"]
const OTHER_PAGES = [
  "/search?q=zzqx",
  "/cuisines",
  "/cart",
  "/terms-conditions",
  "/privacy",
  "/no-such-page",
]

for (const width of [320, 1360]) {
  test.describe(`at ${width} px`, () => {
    test.use({
      viewport: { width, height: 800 },
      answeredCookies: false,
      contextOptions: { reducedMotion: "reduce" },
    })

    test("every kind of page fits and passes axe", async ({ page }) => {
      for (const path of [...SHOP_PAGES, ...OTHER_PAGES]) {
        await open(page, path)
        await expectAccessible(page)
      }
    })
  })
}

for (const path of SHOP_PAGES) {
  test(`${path} loads at most 130 kB of gzipped JavaScript`, async ({ page }) => {
    const scripts: Promise<Buffer>[] = []
    page.on(
      "response",
      (response) => response.url().endsWith(".js") && scripts.push(response.body()),
    )
    await open(page, path)
    const bytes = (await Promise.all(scripts)).reduce(
      (sum, script) => sum + gzipSync(script).length,
      0,
    )
    expect(bytes).toBeGreaterThan(50_000)
    expect(bytes).toBeLessThanOrEqual(130_000)
  })
}
