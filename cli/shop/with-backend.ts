import { builtBackend } from "../commands/start"
import { freePort } from "../programs/free-port"
import { prepareShop } from "./launch"
import { Lifetime } from "./lifetime"
import { isDataDirInUse } from "./lock"
import { publishContent } from "./publish-content"
import type { Code } from "./services"
import type { Settings } from "./settings"

const INTERRUPTED = 130

/**
 * The backend does a command's work, so a shop that is stopped gets one for as long as it takes.
 * `rulesOutDemo` is whether a new shop is then past choosing to have the demo.
 */
export async function withBackend(
  settings: Settings,
  { rulesOutDemo }: { rulesOutDemo: boolean },
  work: (signal?: AbortSignal) => Promise<number>,
): Promise<number> {
  if (await isDataDirInUse(settings.SHOP_DATA_DIR)) return work()

  const code = async (): Promise<Code> => {
    const built = await builtBackend()
    return rulesOutDemo ? built : { ...built, env: { ...built.env, SEED_DEMO: undefined } }
  }
  // No storefront is started, so its port need not be free.
  const unserved = { ...settings, PORT: await freePort() }
  const lifetime = new Lifetime()
  let status = INTERRUPTED
  await lifetime.run(async () => {
    const plan = { settings: unserved, seedDemo: false, logToTerminal: false, backend: code }
    const { backend, migrate } = await prepareShop(plan, lifetime)
    await migrate()
    await publishContent(settings.SHOP_DATA_DIR)
    await backend.start()
    return (status = await work(lifetime.signal))
  })
  return status
}
