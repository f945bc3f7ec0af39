import pg from "pg"
import { checkDatabaseUrl } from "../database/check-database"
import { Failure } from "../failure"
import { report } from "../report"
import { checkPort } from "./check-port"
import { checkRedis } from "./check-redis"
import { backendEnvironment, storefrontEnvironment, type Wiring } from "./child-environment"
import { prepareDataDir, secretsFor } from "./data-dir"
import type { Part } from "./flags"
import type { LaunchPlan } from "./launch"
import type { Lifetime } from "./lifetime"
import { lockDataDir } from "./lock"
import { migrateIfNeeded } from "./migrate"
import { publishContent } from "./publish-content"
import { Services } from "./services"
import type { Settings } from "./settings"
import { loginLines } from "./welcome"

function settingsFor(part: Part, settings: Settings): Settings {
  const needed = [
    "SHOP_SECRET",
    "REDIS_URL",
    part === "storefront" ? "BACKEND_URLS" : "DATABASE_URL",
  ] as const
  const missing = needed.find((name) => !settings[name])
  if (missing) throw new Failure(`--only ${part} needs ${missing} to be set.`)
  if (settings.payments === "stripe") return settings
  // The demo payment page lives inside one start command, which the other parts cannot reach.
  if (settings.DEMO_PAYMENTS)
    throw new Failure("DEMO_PAYMENTS does not work with --only: use Stripe's test keys instead.")
  report("Payments are off, because STRIPE_SECRET_KEY is not set")
  return { ...settings, payments: "off" }
}

/** A backend sets up whatever it finds missing as it starts, so two at once would both do so. */
async function inTurn<Result>(
  databaseUrl: string,
  signal: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client(databaseUrl).on("error", () => undefined)
  const leave = (): Promise<void> => client.end()
  await client.connect()
  signal.addEventListener("abort", () => void leave())
  try {
    signal.throwIfAborted()
    const { rows } = await client.query<{ free: boolean }>(
      "select pg_try_advisory_lock(hashtext('starting')) as free",
    )
    if (!rows[0]?.free) {
      report("Waiting for another part to finish starting")
      await client.query("select pg_advisory_lock(hashtext('starting'))")
    }
    return await work()
  } finally {
    await leave()
  }
}

/** One process of a shop that runs on several machines or in several containers. */
export async function launchPart(part: Part, plan: LaunchPlan, lifetime: Lifetime): Promise<void> {
  const settings = settingsFor(part, plan.settings)
  const { SHOP_DATA_DIR: dataDir, DATABASE_URL: databaseUrl = "", HOST, PORT } = settings
  prepareDataDir(dataDir)
  lifetime.onStop(await lockDataDir(dataDir, settings.PUBLIC_URL, () => lifetime.isStopping()))
  await checkPort(HOST, PORT)
  await checkRedis(settings.REDIS_URL)
  const wiring: Wiring = {
    settings,
    secrets: secretsFor(settings),
    seedDemo: plan.seedDemo,
    databaseUrl,
    backendPort: PORT,
    standInPort: null,
  }
  const services = new Services(wiring, true, lifetime)

  if (part === "storefront") {
    const env = storefrontEnvironment(wiring, settings.BACKEND_URLS?.split(/ *, */) ?? [])
    await services.add(part, await plan.storefront(), env).start()
  } else {
    await checkDatabaseUrl(databaseUrl)
    const env = { ...backendEnvironment(wiring), BACKEND_HOST: HOST, WORKER_MODE: part }
    const [code] = await Promise.all([plan.backend(), publishContent(dataDir)])
    const { adminLoginWorks } = await inTurn(databaseUrl, lifetime.signal, async () => {
      await migrateIfNeeded(wiring, services.program(part, code, env), lifetime.signal)
      return services.add(part, code, env).start()
    })
    // A generated password is known only to the part that made the login.
    if (adminLoginWorks) console.log(loginLines(settings, wiring.secrets, true).join("\n"))
  }
  console.log(`The ${part} is listening on ${HOST}:${PORT}. Press Ctrl-C to stop it.`)
}
