import { existsSync } from "node:fs"
import { realpath } from "node:fs/promises"
import { join } from "node:path"
import pg from "pg"
import { Failure } from "../failure"
import { checkDatabaseUrl } from "./check-database"
import { clusterIn, removeFolder, removeOutsideHomes } from "./cluster-location"
import { DATABASE, ROLE, removeUnfinishedClusters } from "./create-cluster"
import { prepareCluster } from "./prepare-cluster"
import { startServer, stopLeftovers } from "./server"

interface DatabaseOptions {
  databaseUrl: string | undefined
  /** It exists, and the caller holds an exclusive lock on it. */
  dataDir: string
  /** For the private cluster, and the same on every start. */
  password: string
  report(message: string): void
  /** Tests turn this off, and fsync with it. */
  durable: boolean
}

export interface Database {
  url: string
  stop(): Promise<void>
}

/** The database at `databaseUrl`, checked, or else the data folder's private one, started. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { databaseUrl, password, durable, report } = options
  if (databaseUrl) {
    await checkDatabaseUrl(databaseUrl)
    return { url: databaseUrl, stop: async (): Promise<void> => {} }
  }

  const dataDir = await realpath(options.dataDir)
  const prepared = await prepareCluster({ dataDir, password, durable, report })
  const { cluster } = prepared
  if (cluster !== clusterIn(dataDir)) {
    report(`The database is kept in ${cluster}, because PostgreSQL's user cannot reach ${dataDir}`)
  }

  const logFile = join(dataDir, "postgres.log")
  const { port, stop } = await startServer({ ...prepared, logFile, durable })
  const login = `${ROLE}:${encodeURIComponent(password)}`
  // The explicit sslmode overrides a PGSSLMODE meant for some other server.
  const url = `postgres://${login}@127.0.0.1:${port}/${DATABASE}?sslmode=disable`
  try {
    await checkPrivateDatabase(url, cluster)
  } catch (error) {
    await stop()
    throw error
  }
  return { url, stop }
}

/** Stops and deletes the data folder's private cluster, wherever it is kept. */
export async function removeCluster(dataDir: string): Promise<void> {
  if (!existsSync(dataDir)) return
  const folder = await realpath(dataDir)
  await removeOutsideHomes(folder, stopLeftovers)
  await removeUnfinishedClusters(folder)
  await stopLeftovers(clusterIn(folder))
  await removeFolder(clusterIn(folder))
}

async function checkPrivateDatabase(url: string, cluster: string): Promise<void> {
  const client = new pg.Client({ connectionString: url })
  try {
    await client.connect().catch((error: Error) => {
      throw new Failure(
        `The database in ${cluster} refused the shop (${error.message}), so restore the whole data folder from one backup, or delete it to start a fresh shop.`,
      )
    })
  } finally {
    await client.end()
  }
}
