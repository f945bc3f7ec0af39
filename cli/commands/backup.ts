import { existsSync } from "node:fs"
import path from "node:path"
import { unpackBackup, writeBackup } from "../backup/archive"
import { queryOnce } from "../backup/postgres-tool"
import { Failure } from "../failure"
import { asTyped, commandLine } from "../paths"
import { loadSecrets, prepareDataDir, requireShopIn, writePrivateJson } from "../shop/data-dir"
import { openShopDatabase } from "../shop/launch"
import { Lifetime } from "../shop/lifetime"
import { isDataDirInUse, lockDataDir } from "../shop/lock"
import { readRunningRecord } from "../shop/services"
import { loadSettings, type Settings } from "../shop/settings"

const INTERRUPTED = 130

function fileOf(command: string, [file, ...extra]: string[]): string {
  if (!file || file.startsWith("-") || extra.length > 0)
    throw new Failure(`Usage: ${commandLine(command, "FILE")}`)
  return asTyped(file)
}

async function holdingDataDir(
  { SHOP_DATA_DIR, PUBLIC_URL }: Settings,
  work: (lifetime: Lifetime) => Promise<void>,
): Promise<number> {
  const lifetime = new Lifetime()
  let status = INTERRUPTED
  await lifetime.run(async () => {
    prepareDataDir(SHOP_DATA_DIR)
    lifetime.onStop(await lockDataDir(SHOP_DATA_DIR, PUBLIC_URL, () => lifetime.isStopping()))
    await work(lifetime)
    return (status = 0)
  })
  return status
}

export async function backup(args: string[]): Promise<number> {
  const [file, settings] = [fileOf("backup", args), loadSettings()]
  const { SHOP_DATA_DIR: dataDir } = settings
  requireShopIn(dataDir)
  if (existsSync(file)) throw new Failure(`${file} exists already: choose another name.`)
  if (!existsSync(path.dirname(file)))
    throw new Failure(`There is no folder ${path.dirname(file)}.`)
  const write = async (databaseUrl: string): Promise<void> => {
    await writeBackup(dataDir, databaseUrl, file)
    console.log(
      `Backed up to ${file}. It holds the shop's secrets and its shoppers' details, so keep it private.`,
    )
  }
  if (!(await isDataDirInUse(dataDir)))
    return holdingDataDir(settings, async (lifetime) =>
      write(await openShopDatabase(settings, lifetime)),
    )
  // Ctrl-C then waits for the half-written files to be cleared away.
  const lifetime = new Lifetime()
  let status = INTERRUPTED
  await lifetime.run(async () => {
    await write(readRunningRecord(dataDir).databaseUrl)
    return (status = 0)
  })
  return status
}

/** Only into a shop with no tables, so that a mistyped folder cannot lose a live one. */
export function restore(args: string[]): Promise<number> {
  const [file, settings] = [fileOf("restore", args), loadSettings()]
  const { SHOP_DATA_DIR: dataDir } = settings
  if (!existsSync(file)) throw new Failure(`There is no file ${file}.`)
  return holdingDataDir(settings, async (lifetime) => {
    const unpacked = await unpackBackup(file, dataDir)
    lifetime.onStop(unpacked.remove)
    const databaseUrl = await openShopDatabase(settings, lifetime)
    if (
      (await queryOnce(databaseUrl, "select from pg_tables where schemaname = 'public' limit 1"))
        .length > 0
    ) {
      throw new Failure(
        `There is a shop here already: set ${settings.DATABASE_URL ? "DATABASE_URL to an empty database" : "SHOP_DATA_DIR to a new folder"}.`,
      )
    }
    // The database goes last and in one transaction, so a restore that is cut short can be run again.
    unpacked.restoreFiles()
    writePrivateJson(path.join(dataDir, "secrets.json"), {
      ...loadSecrets(unpacked.folder),
      database: loadSecrets(dataDir).database,
    })
    await unpacked.restoreDatabase(databaseUrl)
    console.log(`Restored into ${dataDir}. Start the shop as usual.`)
  })
}
