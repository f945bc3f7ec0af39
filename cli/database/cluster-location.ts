import { randomBytes } from "node:crypto"
import { existsSync } from "node:fs"
import { chmod, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises"
import { dirname, join } from "node:path"
import { Failure } from "../failure"

/*
 * A cluster is the folder `postgres` in its home. The home is the data folder or, where
 * PostgreSQL's user cannot reach that, an outside home under SYSTEM_FOLDER.
 */

export const SYSTEM_FOLDER = "/var/lib/lantern-pantry"

/** In the data folder: the outside home. It is only pending until a whole cluster is there. */
const RECORD = "postgres-location"
const PENDING_RECORD = "postgres-location.pending"

/** In an outside home: the data folder that used it last, which tells a copy from a move. */
const BACK_REFERENCE = "data-folder"

export function clusterIn(home: string): string {
  return join(home, "postgres")
}

/** The outside home that holds this data folder's cluster, if it has one. */
export async function openOutsideHome(dataDir: string): Promise<string | undefined> {
  const record = join(dataDir, RECORD)
  const home = await readRecord(record)
  if (!home) return undefined
  if (!existsSync(clusterIn(home))) {
    throw new Failure(
      `The shop's database is missing from ${clusterIn(home)}, so restore it there, or delete ${dataDir} to start a fresh shop.`,
    )
  }
  const original = await otherUserOf(home, dataDir)
  if (original) {
    throw new Failure(
      `${dataDir} is a copy of ${original} and would share its database, so delete whichever of the two you do not need.`,
    )
  }
  return home
}

export async function claimOutsideHome(home: string, dataDir: string): Promise<void> {
  await writeAtomically(join(home, BACK_REFERENCE), dataDir)
}

/** Makes an outside home, and records it only once `fill` has put a whole cluster there. */
export async function createOutsideHome(
  dataDir: string,
  fill: (home: string) => Promise<void>,
): Promise<string> {
  const pending = join(dataDir, PENDING_RECORD)
  const abandoned = await ownHome(pending, dataDir)
  if (abandoned) await removeFolder(abandoned)

  const home = join(SYSTEM_FOLDER, randomBytes(8).toString("hex"))
  await writeAtomically(pending, home)
  await makePassableFolder(home)
  await claimOutsideHome(home, dataDir)
  await fill(home)
  await rename(pending, join(dataDir, RECORD))
  return home
}

/** Removes the data folder's outside homes and its records of them, calling `stop` on each first. */
export async function removeOutsideHomes(
  dataDir: string,
  stop: (cluster: string) => Promise<void>,
): Promise<void> {
  for (const record of [join(dataDir, RECORD), join(dataDir, PENDING_RECORD)]) {
    const home = await ownHome(record, dataDir)
    if (home) {
      await stop(clusterIn(home))
      await removeFolder(home)
    }
    await rm(record, { force: true })
  }
}

/** Creates whatever is missing so that other users can pass through, whatever the umask. */
export async function makePassableFolder(folder: string): Promise<void> {
  if (existsSync(folder)) return
  await makePassableFolder(dirname(folder))
  try {
    await mkdir(folder, { recursive: true })
    await chmod(folder, 0o711)
  } catch (error) {
    throw new Failure(
      `${folder} cannot be created (${(error as NodeJS.ErrnoException).code}), so make ${dirname(folder)} writable or set DATABASE_URL.`,
    )
  }
}

export async function removeFolder(folder: string): Promise<void> {
  // The initdb of a killed start may still be writing there.
  await rm(folder, { recursive: true, force: true, maxRetries: 10 })
}

async function ownHome(record: string, dataDir: string): Promise<string | undefined> {
  const home = await readRecord(record)
  return home && !(await otherUserOf(home, dataDir)) ? home : undefined
}

async function otherUserOf(home: string, dataDir: string): Promise<string | undefined> {
  const lastUser = await readLine(join(home, BACK_REFERENCE))
  if (!lastUser || lastUser === dataDir) return undefined
  return (await readLine(join(lastUser, RECORD))) === home ? lastUser : undefined
}

async function readRecord(record: string): Promise<string | undefined> {
  const home = await readLine(record)
  // Homes get deleted as root, so a record may name nothing but one of ours.
  if (home === undefined || new RegExp(`^${SYSTEM_FOLDER}/[0-9a-f]{16}$`).test(home)) return home
  throw new Failure(
    `${record} is damaged, so write in it the folder under ${SYSTEM_FOLDER} that holds the shop's database.`,
  )
}

async function readLine(file: string): Promise<string | undefined> {
  return existsSync(file) ? (await readFile(file, "utf8")).replace(/\n$/, "") : undefined
}

async function writeAtomically(file: string, line: string): Promise<void> {
  await writeFile(`${file}.tmp`, `${line}\n`, { flush: true })
  await rename(`${file}.tmp`, file)
}
