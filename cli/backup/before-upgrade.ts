import { mkdirSync, readdirSync, rmSync } from "node:fs"
import path from "node:path"
import { Failure } from "../failure"
import { report } from "../report"
import { writeBackup } from "./archive"

const KEPT = 3

export async function backUpBeforeUpgrade(dataDir: string, databaseUrl: string): Promise<void> {
  const folder = path.join(dataDir, "backups")
  const file = path.join(
    folder,
    `before-upgrade-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.tar.gz`,
  )
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  report(`Backing up to ${file}`)
  await writeBackup(dataDir, databaseUrl, file).catch((error: Error) => {
    throw new Failure(
      `${error.message} Nothing was upgraded. If you have a backup of your own, start with UPGRADE_BACKUP=false.`,
    )
  })
  const ours = readdirSync(folder).filter((name) => name.startsWith("before-upgrade-"))
  // A draft that a power cut left must not take a whole backup's place.
  const kept = ours
    .filter((name) => name.endsWith(".tar.gz"))
    .sort()
    .slice(-KEPT)
  for (const name of ours) if (!kept.includes(name)) rmSync(path.join(folder, name))
}
