import { Failure } from "../failure"
import { checkDatabaseUrl } from "../database/check-database"
import { checkPort } from "./check-port"
import { checkRedis } from "./check-redis"
import type { Wiring } from "./child-environment"
import { backendEnvironment, storefrontEnvironment } from "./child-environment"
import { prepareDataDir, secretsFor } from "./data-dir"
import type { Part } from "./flags"
import type { LaunchPlan } from "./launch"
import type { Lifetime } from "./lifetime"
import { lockDataDir } from "./lock"
import { migrateIfNeeded } from "./migrate"
import { publishContent } from "./publish-content"
import { Services } from "./services"

/** One process of a shop that runs on several machines or in several containers. */
export async function launchPart(part: Part, plan: LaunchPlan, lifetime: Lifetime): Promise<void> {
  // The demo payment page lives inside one start command, which the other parts cannot reach.
  const settings = {
    ...plan.settings,
    payments: plan.settings.payments === "stripe" ? ("stripe" as const) : ("off" as const),
  }
  const {
    SHOP_DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl = "",
    BACKEND_URLS = "",
    HOST,
    PORT,
  } = settings
  const needed = [
    "SHOP_SECRET",
    "REDIS_URL",
    part === "storefront" ? "BACKEND_URLS" : "DATABASE_URL",
  ] as const
  const missing = needed.find((name) => !settings[name])
  if (missing) throw new Failure(`--only ${part} needs ${missing} to be set.`)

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
    await services
      .add(
        part,
        await plan.storefront(),
        storefrontEnvironment(wiring, BACKEND_URLS.split(/ *, */)),
      )
      .start()
  } else {
    await checkDatabaseUrl(databaseUrl)
    const [code, env] = [
      await plan.backend(),
      { ...backendEnvironment(wiring), BACKEND_HOST: HOST, WORKER_MODE: part },
    ]
    await Promise.all([
      migrateIfNeeded(wiring, services.program(part, code, env), lifetime.signal),
      publishContent(dataDir),
    ])
    await services.add(part, code, env).start()
  }
  console.log(`The ${part} is listening on ${HOST}:${PORT}. Press Ctrl-C to stop it.`)
}
