import { Failure } from "./failure"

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
  if (!load) throw new Failure(`The commands are ${Object.keys(COMMANDS).join(", ")}.`)
  return (await load())(args)
}

try {
  process.exit(await run(process.argv.slice(2)))
} catch (error) {
  console.error(error instanceof Failure ? error.message : error)
  process.exit(1)
}
