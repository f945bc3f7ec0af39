import { mkdirSync } from "node:fs"
import { Failure } from "../failure"
import { inRoot } from "../paths"
import { findOrInstallChromium } from "../programs/chromium"
import { report } from "../report"
import { Lifetime } from "../shop/lifetime"
import { ScratchShop } from "../shop/scratch-shop"
import { TestRun } from "../test-run"

/** Too slow for every run. */
const ON_REQUEST = ["soak", "install"]
const PARTS = ["checks", "unit", "api", "e2e", "lifecycle", ...ON_REQUEST]

async function runChecks(run: TestRun): Promise<void> {
  await run.check("Route types", ["react-router", "typegen", "storefront"])
  await run.check("Format", ["prettier", "--check", "--log-level=warn", "."])
  await run.check(
    "Types",
    ...[".", "storefront", "backend/src/admin"].map((project) => ["tsc", "-p", project]),
  )
  await run.check("Lint", ["eslint", "--max-warnings=0", "."])
  await run.check("Dead code", ["knip"])
  await run.check("Content", ["tsx", "cli/run.ts", "content:check"])
}

/** `npm test -- api refunds` runs one part, and within it the files that match. */
export async function test([only, ...filters]: string[]): Promise<number> {
  if (only && !PARTS.includes(only))
    throw new Failure(`The parts of the tests are ${PARTS.join(", ")}.`)
  const wants = (part: string): boolean => !only || only === part
  const lifetime = new Lifetime()
  const run = new TestRun(lifetime.signal)
  mkdirSync(inRoot(".build"), { recursive: true })

  async function onOneShop(): Promise<void> {
    if (!wants("api") && !wants("e2e")) return
    const CHROMIUM_PATH = wants("e2e") ? await findOrInstallChromium(report) : undefined
    report("Starting a shop for the tests")
    const shop = await ScratchShop.create()
    lifetime.onStop(() => shop.remove())
    const start = await shop.open({
      SWEEP_SECONDS: "3",
      NODE_OPTIONS: `--require ${JSON.stringify(inRoot("tests/support/plugin-preload.cjs"))}`,
    })
    const env = { TEST_SHOP_URL: shop.url, TEST_SHOP_DIR: shop.dataDir, CHROMIUM_PATH }
    // The browser goes first, while the shop still looks as a newcomer would find it.
    if (wants("e2e")) await run.playwright(filters, env)
    if (wants("api")) await run.vitest("api", filters, env)
    await start.stop()
  }

  async function onTheirOwn(): Promise<void> {
    if (wants("checks")) await runChecks(run)
    if (wants("unit")) await run.vitest("unit", filters)
    if (wants("lifecycle")) await run.vitest("lifecycle", filters)
    if (only && ON_REQUEST.includes(only)) await run.vitest(only, filters)
  }

  // Stays 1 unless every part has run, so an interrupted run never reads as a pass.
  let status = 1
  await lifetime.run(async () => {
    await Promise.all([onOneShop(), onTheirOwn()])
    for (const failure of run.failures) console.log(`\n${failure}`)
    console.log(`\n${run.passed} passed, ${run.failed} failed`)
    return (status = run.failed > 0 ? 1 : 0)
  })
  return status
}
