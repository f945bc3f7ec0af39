import { mkdirSync } from "node:fs"
import { Failure } from "../failure"
import { inRoot } from "../paths"
import { findOrInstallChromium } from "../programs/chromium"
import { report } from "../report"
import { Lifetime } from "../shop/lifetime"
import { ScratchShop } from "../shop/scratch-shop"
import { TestRun } from "../test-run"

/** The last two are too slow for every run. */
const PARTS = ["checks", "unit", "api", "e2e", "lifecycle", "soak", "install"]

/** Five times as quick as TypeScript 5, which stays because ESLint and Medusa call its API. */
const TSC = "../typescript-7/bin/tsc"

async function runChecks(run: TestRun): Promise<void> {
  await run.check("Route types", ["react-router", "typegen", "storefront"])
  await run.check("Format", ["prettier", "--check", "--log-level=warn", "."])
  await run.check(
    "Types",
    ...[".", "storefront", "backend/src/admin"].map((project) => [TSC, "-p", project]),
  )
  await run.check("Lint", ["eslint", "--max-warnings=0", "."])
  await run.check("Dead code", ["knip"])
  await run.check("Content", ["tsx", "cli/run.ts", "content:check"])
}

/** `npm test -- api refunds` runs one part, and within it the files that match. */
export async function test([only, ...filters]: string[]): Promise<number> {
  if (only && !PARTS.includes(only))
    throw new Failure(`The parts of the tests are ${PARTS.join(", ")}.`)
  const lifetime = new Lifetime()
  const run = new TestRun(lifetime.signal)
  mkdirSync(inRoot(".build"), { recursive: true })

  async function openShop(): Promise<NodeJS.ProcessEnv> {
    report("Starting a shop for the tests")
    const shop = await ScratchShop.create()
    lifetime.onStop(() => shop.remove())
    await shop.open({
      SWEEP_SECONDS: "3",
      NODE_OPTIONS: `--require ${JSON.stringify(inRoot("tests/support/plugin-preload.cjs"))}`,
    })
    return { TEST_SHOP_URL: shop.url, TEST_SHOP_DIR: shop.dataDir }
  }

  async function runInBrowser(): Promise<NodeJS.ProcessEnv> {
    const CHROMIUM_PATH = await findOrInstallChromium(report)
    const shop = await openShop()
    await run.playwright(filters, { ...shop, CHROMIUM_PATH })
    return shop
  }

  async function runOne(part: string): Promise<unknown> {
    if (part === "checks") return runChecks(run)
    if (part === "e2e") return runInBrowser()
    return run.vitest(part, filters, part === "api" ? await openShop() : {})
  }

  async function runAll(): Promise<void> {
    // The browser goes first, while the shop still looks as a newcomer would find it.
    const [shop] = await Promise.all([runInBrowser(), run.vitest("unit", [])])
    await Promise.all([
      run.vitest("api", [], shop),
      run.vitest("lifecycle", []).then(() => runChecks(run)),
    ])
  }

  // Stays 1 unless every part has run, so an interrupted run never reads as a pass.
  let status = 1
  await lifetime.run(async () => {
    await (only ? runOne(only) : runAll())
    for (const failure of run.failures) console.log(`\n${failure}`)
    console.log(`\n${run.passed} passed, ${run.failed} failed`)
    return (status = run.failed > 0 ? 1 : 0)
  })
  return status
}
