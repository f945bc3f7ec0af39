import { Failure } from "../failure"
import { isDataDirInUse } from "../shop/lock"
import { republishContent } from "../shop/publish-content"
import { loadSettings } from "../shop/settings"

export async function syncContent(args: string[]): Promise<number> {
  if (args.length > 0) throw new Failure(`"${args[0]}" is not an option here: there are none.`)
  const { SHOP_DATA_DIR: dataDir } = loadSettings()
  if (!(await isDataDirInUse(dataDir)))
    throw new Failure(`No shop is running from ${dataDir}. It reads content/ when it starts.`)
  const faults = await republishContent(dataDir)
  console.log(faults.length > 0 ? "Synced, except for the files with faults." : "Synced.")
  return faults.length > 0 ? 1 : 0
}
