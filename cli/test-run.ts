import { spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { existsSync, readFileSync, rmSync } from "node:fs"
import { stripVTControlCharacters } from "node:util"
import { inRoot, ROOT } from "./paths"
import { report } from "./report"

interface RunnerReport {
  numPassedTests?: number
  numFailedTests?: number
  stats?: { expected: number; unexpected: number }
}

/** The lines of Vitest's and Playwright's output that name a failure, each with what follows it. */
const FAILURE = /^(?: FAIL | {2}\d+\) |.*Unhandled (?:Error|Rejection)).*(?:\n.*){0,12}/gm

/** With the default sizes, ESLint and Prettier spend a fifth of their time collecting garbage. */
const ROOMY_HEAP = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--initial-old-space-size=1500",
]

/** Runs tools side by side, shows each one's output once it has ended, and counts the results. */
export class TestRun {
  passed = 0
  failed = 0
  /** For the end of the output, which may be all that a CI keeps. */
  readonly failures: string[] = []

  constructor(private readonly signal: AbortSignal) {}

  /** A check counts as one test. */
  async check(name: string, ...commands: string[][]): Promise<void> {
    const faults: string[] = []
    for (const command of commands) {
      const { ok, output } = await this.run(command)
      if (!ok) faults.push(output)
    }
    this[faults.length > 0 ? "failed" : "passed"] += 1
    if (faults.length > 0) this.failures.push(`${name}: FAILED`)
    report(faults.length > 0 ? `${name}: FAILED\n${faults.join("\n")}` : `${name}: passed`)
  }

  vitest(project: string, filters: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
    const reporters = ["--reporter=default", "--reporter=json"]
    return this.tests(project, (file) =>
      this.run(
        ["vitest", "run", `--project=${project}`, ...reporters, `--outputFile=${file}`, ...filters],
        env,
      ),
    )
  }

  playwright(filters: string[], env: NodeJS.ProcessEnv): Promise<void> {
    return this.tests("browser", (file) =>
      this.run(["playwright", "test", "--reporter=list,json", ...filters], {
        ...env,
        PLAYWRIGHT_JSON_OUTPUT_NAME: file,
      }),
    )
  }

  private async tests(
    name: string,
    start: (reportFile: string) => ReturnType<TestRun["run"]>,
  ): Promise<void> {
    report(`Running the ${name} tests`)
    const file = inRoot(".build", `test-report-${randomUUID()}.json`)
    const { ok, output } = await start(file)
    console.log(output)
    if (!ok)
      this.failures.push(
        ...(stripVTControlCharacters(output).match(FAILURE) ?? [`${name}: FAILED`]),
      )
    const counts = (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {}) as RunnerReport
    rmSync(file, { force: true })
    this.passed += counts.numPassedTests ?? counts.stats?.expected ?? 0
    this.failed += Math.max(counts.numFailedTests ?? counts.stats?.unexpected ?? 0, ok ? 0 : 1)
  }

  private async run(
    [tool = "", ...args]: string[],
    env: NodeJS.ProcessEnv = {},
  ): Promise<{ ok: boolean; output: string }> {
    const child = spawn(
      process.execPath,
      [...ROOMY_HEAP, inRoot("node_modules/.bin", tool), ...args],
      {
        cwd: ROOT,
        env: { ...process.env, ...env },
        signal: this.signal,
      },
    )
    let output = ""
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text: string) => (output += text))
    const [status] = (await once(child, "close")) as [number | null]
    return { ok: status === 0, output }
  }
}
