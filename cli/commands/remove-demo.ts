import { existsSync } from "node:fs"
import path from "node:path"
import { Failure } from "../failure"
import { askBackend } from "../shop/ask-backend"
import { prepareShop } from "../shop/launch"
import { Lifetime } from "../shop/lifetime"
import { isDataDirInUse } from "../shop/lock"
import { publishContent } from "../shop/publish-content"
import { loadSettings } from "../shop/settings"
import { builtBackend } from "./start"

async function askToRemove(dataDir: string): Promise<number> {
  const reply = await askBackend(dataDir, "POST", "demo/remove")
  if (!reply.ok) {
    const log = path.join(dataDir, "logs", "backend.log")
    throw new Failure(`Some demo data is left: see ${log} for the cause, then run this again.`)
  }
  const { removed } = (await reply.json()) as { removed: boolean }
  console.log(removed ? "The demo data has been removed." : "This shop has no demo data.")
  return 0
}

/** The backend does the work, so a shop that is stopped gets one for as long as it takes. */
export async function removeDemo(args: string[]): Promise<number> {
  if (args.length > 0) throw new Failure(`"${args[0]}" is not an option here: there are none.`)
  const settings = loadSettings()
  const { SHOP_DATA_DIR: dataDir } = settings
  if (!existsSync(path.join(dataDir, "secrets.json")))
    throw new Failure(`There is no shop in ${dataDir}: check SHOP_DATA_DIR.`)
  if (await isDataDirInUse(dataDir)) return askToRemove(dataDir)

  const lifetime = new Lifetime()
  return lifetime.run(async () => {
    const plan = { settings, seedDemo: false, logToTerminal: false, backend: builtBackend }
    const { backend, migrate } = await prepareShop(plan, lifetime)
    await migrate()
    await publishContent(dataDir)
    await backend.start()
    return askToRemove(dataDir)
  })
}
