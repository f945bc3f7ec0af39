import { rmSync } from "node:fs"
import path from "node:path"
import { openDatabase } from "../database/open-database"
import { freePort } from "../programs/free-port"
import { report } from "../report"
import { startStripeStandIn } from "../stand-ins/stripe/server"
import { checkPort } from "./check-port"
import type { Program } from "./child"
import { Service } from "./child"
import type { Wiring } from "./child-environment"
import { backendEnvironment, standInKeys, storefrontEnvironment } from "./child-environment"
import type { Secrets } from "./data-dir"
import { loadSecrets, prepareDataDir, writePrivateJson } from "./data-dir"
import type { Lifetime } from "./lifetime"
import { lockDataDir } from "./lock"
import { migrateIfNeeded } from "./migrate"
import { publishContent } from "./publish-content"
import type { Settings } from "./settings"
import { printWelcome } from "./welcome"

/** Where a server's code is, and what it needs to be told beyond the shop's settings. */
export type Code = Pick<Program, "file" | "cwd" | "env">

export interface LaunchPlan {
  settings: Settings
  seedDemo: boolean
  logToTerminal: boolean
  backend: () => Promise<Code>
  storefront: () => Promise<Code>
}

export interface RunningShop {
  backend: Service
  storefront: Service
  migrate: () => Promise<void>
}

/** What running.json in the data folder tells other commands while the shop is up. */
export interface RunningRecord {
  databaseUrl: string
  backendPort: number
  standInPort: number | null
  pids: Record<string, number | undefined>
}

async function startStandIn(
  settings: Settings,
  secrets: Secrets,
  backendPort: number,
  lifetime: Lifetime,
): Promise<number | null> {
  if (settings.payments === "stripe") return null
  // It runs even while payments are off, so that earlier demo orders can still be refunded.
  const standIn = await startStripeStandIn({
    ...standInKeys(secrets),
    port: 0,
    webhookUrl: `http://127.0.0.1:${backendPort}/hooks/stripe`,
    publicUrl: settings.PUBLIC_URL,
    stateFile: path.join(settings.SHOP_DATA_DIR, "demo-payments.jsonl"),
  })
  lifetime.onStop(() => standIn.close())
  return standIn.port
}

interface Groundwork {
  wiring: Wiring
  backend: Service
  migrate: () => Promise<void>
  addStorefront: (code: Code) => Service
}

/** Takes the data folder and starts what the two servers rely on. */
export async function prepareShop(
  plan: Omit<LaunchPlan, "storefront">,
  lifetime: Lifetime,
): Promise<Groundwork> {
  const { settings, seedDemo } = plan
  const { SHOP_DATA_DIR: dataDir } = settings
  prepareDataDir(dataDir)
  lifetime.onStop(await lockDataDir(dataDir, settings.PUBLIC_URL, () => lifetime.isStopping()))
  await checkPort(settings.HOST, settings.PORT)
  const secrets = loadSecrets(dataDir)

  report(settings.DATABASE_URL ? "Connecting to the database" : "Starting PostgreSQL")
  const database = await openDatabase({
    databaseUrl: settings.DATABASE_URL,
    dataDir,
    password: secrets.database,
    report,
    durable: true,
  })
  lifetime.onStop(() => database.stop())

  const backendPort = await freePort()
  const standInPort = await startStandIn(settings, secrets, backendPort, lifetime)
  const wiring: Wiring = {
    settings,
    secrets,
    seedDemo,
    databaseUrl: database.url,
    backendPort,
    standInPort,
  }

  const recordFile = path.join(dataDir, "running.json")
  const record: RunningRecord = {
    databaseUrl: database.url,
    backendPort,
    standInPort,
    pids: { start: process.pid },
  }
  lifetime.onStop(() => rmSync(recordFile, { force: true }))
  const toProgram = (name: string, code: Code, env: NodeJS.ProcessEnv): Program => ({
    ...code,
    name: `The ${name}`,
    env: { ...env, ...code.env },
    log: plan.logToTerminal ? null : path.join(dataDir, "logs", `${name}.log`),
  })
  const toService = (name: string, program: Program): Service => {
    const service = new Service(program, lifetime.signal, (pid) => {
      record.pids[name] = pid
      writePrivateJson(recordFile, record)
    })
    lifetime.onStop(() => service.stop())
    return service
  }

  const backendProgram = toProgram("backend", await plan.backend(), backendEnvironment(wiring))
  return {
    wiring,
    backend: toService("backend", backendProgram),
    migrate: () => migrateIfNeeded(database.url, backendProgram, lifetime.signal),
    addStorefront: (code) =>
      toService("storefront", toProgram("storefront", code, storefrontEnvironment(wiring))),
  }
}

/** Everything from settings to a shop that answers. What it starts is stopped with `lifetime`. */
export async function launch(plan: LaunchPlan, lifetime: Lifetime): Promise<RunningShop> {
  const { wiring, backend, migrate, addStorefront } = await prepareShop(plan, lifetime)
  const { settings, secrets } = wiring

  // The two halves are made ready side by side, and the public port opens when both are.
  const preparing = [
    Promise.all([migrate(), publishContent(settings.SHOP_DATA_DIR)]).then(() => {
      report("Starting Medusa")
      return backend.start()
    }),
    plan.storefront(),
  ] as const
  lifetime.onStop(() => Promise.allSettled(preparing))
  const [{ adminLoginWorks = false }, storefrontCode] = await Promise.all(preparing)

  const storefront = addStorefront(storefrontCode)
  await storefront.start()
  printWelcome(settings, secrets, adminLoginWorks)
  return { backend, storefront, migrate }
}
