import { existsSync } from "node:fs"
import { readFile } from "node:fs/promises"
import { join } from "node:path"
import { Failure } from "../failure"
import type { Account } from "../programs/run"
import { canReach, defaultAccount, giveTo, ownerOf } from "./account"
import {
  claimOutsideHome,
  clusterIn,
  createOutsideHome,
  openOutsideHome,
  removeFolder,
} from "./cluster-location"
import { copyCluster, createCluster, removeUnfinishedClusters } from "./create-cluster"
import type { Postgres } from "./find-postgres"
import { findOrInstallPostgres } from "./install-postgres"
import { stopLeftovers } from "./server"

interface ClusterOptions {
  dataDir: string
  password: string
  durable: boolean
  report(message: string): void
}

interface PreparedCluster {
  cluster: string
  postgres: Postgres
  account: Account | undefined
}

/** Finds or creates the data folder's cluster, and leaves it stopped and ready to start. */
export async function prepareCluster(options: ClusterOptions): Promise<PreparedCluster> {
  const { dataDir } = options
  await removeUnfinishedClusters(dataDir)
  const home = (await openOutsideHome(dataDir)) ?? dataDir
  return existsSync(clusterIn(home)) ? prepareExisting(home, options) : prepareNew(options)
}

async function prepareNew(options: ClusterOptions): Promise<PreparedCluster> {
  const { dataDir, report } = options
  const requirement = { major: undefined, account: await defaultAccount() }
  const postgres = await findOrInstallPostgres(requirement, report)
  // Asked again, because installing Debian's package adds the postgres user.
  const account = await defaultAccount()
  const create = (home: string): Promise<void> =>
    createCluster(home, { ...options, postgres, account })

  if (await canReach(account, dataDir)) {
    await create(dataDir)
    return { cluster: clusterIn(dataDir), postgres, account }
  }
  return { cluster: clusterIn(await createOutsideHome(dataDir, create)), postgres, account }
}

async function prepareExisting(home: string, options: ClusterOptions): Promise<PreparedCluster> {
  const { dataDir, report } = options
  const cluster = clusterIn(home)
  const account = await ownerOf(cluster)
  const postgres = await findOrInstallPostgres({ major: await majorOf(cluster), account }, report)
  await stopLeftovers(cluster)
  await giveTo(account, cluster)

  if (home !== dataDir) {
    await claimOutsideHome(home, dataDir)
  } else if (!(await canReach(account, dataDir))) {
    // The data folder has been moved out of the account's reach since the last start.
    const outside = await createOutsideHome(dataDir, (target) => copyCluster(cluster, target))
    await removeFolder(cluster)
    return { cluster: clusterIn(outside), postgres, account }
  }
  return { cluster, postgres, account }
}

async function majorOf(cluster: string): Promise<number> {
  const major = parseInt(await readFile(join(cluster, "PG_VERSION"), "utf8").catch(() => ""))
  if (major) return major
  throw new Failure(
    `${cluster} does not hold a PostgreSQL database, so restore it from a backup, or delete it to start a fresh shop.`,
  )
}
