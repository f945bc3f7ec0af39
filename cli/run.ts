import { keepOnly } from "./build/build-store"
import { Failure } from "./failure"
import { IS_INSTALLED, ROOT } from "./paths"

type Command = (args: string[]) => Promise<number>

// Loaded on demand, so that a start does not pay for the test runner.
const COMMANDS: Record<string, () => Promise<Command>> = {
  start: async () => (await import("./commands/start")).start,
  dev: async () => (await import("./commands/dev")).dev,
  test: async () => (await import("./commands/test")).test,
  import: async () => (await import("./commands/import")).importCatalogue,
  build: async () => (await import("./commands/start")).build,
  bench: async () => (await import("./commands/bench")).bench,
  backup: async () => (await import("./commands/backup")).backup,
  restore: async () => (await import("./commands/backup")).restore,
  doctor: async () => (await import("./commands/doctor")).doctor,
  "demo:remove": async () => (await import("./commands/remove-demo")).removeDemo,
  "content:sync": async () => (await import("./commands/sync-content")).syncContent,
  "content:check": async () => (await import("./content/check")).checkContent,
}

async function run([name = "", ...args]: string[]): Promise<number> {
  const load = COMMANDS[name]
  if (!load) throw new Error(`command-line.cjs lists "${name}", which has no code here`)
  // The copies of earlier versions hold a gigabyte of packages each.
  if (IS_INSTALLED) keepOnly(ROOT, "program")
  return (await load())(args)
}

try {
  process.exit(await run(process.argv.slice(2)))
} catch (error) {
  console.error(error instanceof Failure ? error.message : error)
  process.exit(1)
}
