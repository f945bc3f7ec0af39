import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs"
import { Failure } from "../failure"
import { inRoot, ROOT } from "../paths"
import { findOrInstallChromium } from "../programs/chromium"
import { report } from "../report"
import { Lifetime } from "../shop/lifetime"
import { ScratchShop } from "../shop/scratch-shop"

/** Too slow for every run. */
const ON_REQUEST = ["soak", "install"]
const PARTS = ["checks", "unit", "api", "e2e", "lifecycle", ...ON_REQUEST]
const REPORT = inRoot(".build", `test-report-${process.pid}.json`)

interface RunnerReport {
  numPassedTests?: number
  numFailedTests?: number
  stats?: { expected: number; unexpected: number }
}

class Run {
  passed = 0
  failed = 0
  readonly env: NodeJS.ProcessEnv = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_NAME: REPORT }

  constructor(private readonly signal: AbortSignal) {}

  /** A check counts as one test. Its output is held back, because checks run side by side. */
  async check(name: string, ...commands: string[][]): Promise<void> {
    for (const [tool = "", ...args] of commands) {
      const child = spawn(inRoot("node_modules/.bin", tool), args, {
        cwd: ROOT,
        signal: this.signal,
      })
      let output = ""
      for (const stream of [child.stdout, child.stderr])
        stream.on("data", (text) => (output += String(text)))
      const [status] = (await once(child, "close")) as [number | null]
      if (status === 0) continue
      this.failed += 1
      return report(`${name}: FAILED\n${output}`)
    }
    this.passed += 1
    report(`${name}: passed`)
  }

  async tests(tool: string, args: string[]): Promise<void> {
    const options = { cwd: ROOT, env: this.env, signal: this.signal, stdio: "inherit" } as const
    const [status] = (await once(
      spawn(inRoot("node_modules/.bin", tool), args, options),
      "close",
    )) as [number | null]
    const counts = (
      existsSync(REPORT) ? JSON.parse(readFileSync(REPORT, "utf8")) : {}
    ) as RunnerReport
    rmSync(REPORT, { force: true })
    this.passed += counts.numPassedTests ?? counts.stats?.expected ?? 0
    this.failed += Math.max(
      counts.numFailedTests ?? counts.stats?.unexpected ?? 0,
      status === 0 ? 0 : 1,
    )
  }

  vitest(project: string, filters: string[]): Promise<void> {
    return this.tests("vitest", [
      "run",
      `--project=${project}`,
      "--reporter=default",
      "--reporter=json",
      `--outputFile=${REPORT}`,
      ...filters,
    ])
  }
}

async function runChecks(run: Run): Promise<void> {
  await run.check("Route types", ["react-router", "typegen", "storefront"])
  const others = async (): Promise<void> => {
    await run.check("Format", ["prettier", "--check", "--log-level=warn", "."])
    await run.check(
      "Types",
      ...[".", "storefront", "backend/src/admin"].map((project) => ["tsc", "-p", project]),
    )
    await run.check("Dead code", ["knip"])
    await run.check("Content", ["tsx", "cli/run.ts", "content:check"])
  }
  await Promise.all([run.check("Lint", ["eslint", "--max-warnings=0", "."]), others()])
}

/** `npm test -- api refunds` runs one part, and within it the files that match. */
export async function test([only, ...filters]: string[]): Promise<number> {
  if (only && !PARTS.includes(only))
    throw new Failure(`The parts of the tests are ${PARTS.join(", ")}.`)
  const wants = (part: string): boolean => !only || only === part
  const lifetime = new Lifetime()
  const run = new Run(lifetime.signal)
  mkdirSync(inRoot(".build"), { recursive: true })
  // Stays 1 unless every part has run, so an interrupted run never reads as a pass.
  let status = 1
  await lifetime.run(async () => {
    if (wants("checks")) await runChecks(run)
    if (wants("unit")) await run.vitest("unit", filters)
    if (wants("e2e")) run.env.CHROMIUM_PATH = await findOrInstallChromium(report)
    if (wants("api") || wants("e2e")) {
      report("Starting a shop for the tests")
      const shop = await ScratchShop.create()
      lifetime.onStop(() => shop.remove())
      const start = await shop.open({ SWEEP_SECONDS: "3" })
      Object.assign(run.env, { TEST_SHOP_URL: shop.url, TEST_SHOP_DIR: shop.dataDir })
      // The browser goes first, while the shop still looks as a newcomer would find it.
      if (wants("e2e")) await run.tests("playwright", ["test", "--reporter=list,json", ...filters])
      if (wants("api")) await run.vitest("api", filters)
      await start.stop()
    }
    if (wants("lifecycle")) await run.vitest("lifecycle", filters)
    if (only && ON_REQUEST.includes(only)) await run.vitest(only, filters)
    console.log(`\n${run.passed} passed, ${run.failed} failed`)
    return (status = run.failed > 0 ? 1 : 0)
  })
  return status
}
