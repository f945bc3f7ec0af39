import { mkdtemp, readdir, rename, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { Failure } from "../failure"
import { reasonIn, run, type Account, type Outcome } from "../programs/run"
import { giveTo, runningAs } from "./account"
import { clusterIn, removeFolder } from "./cluster-location"
import type { Postgres } from "./find-postgres"

export const ROLE = "shop"
export const DATABASE = "shop"

const STAGING_PREFIX = "postgres-unfinished-"
const PASSWORD_FILE = "password"

/** What decides whether É is a letter. No one name exists on every system. */
const CHARACTER_LOCALES = ["C.UTF-8", "en_US.UTF-8", "en_GB.UTF-8", "UTF-8"]

interface NewCluster {
  postgres: Postgres
  account: Account | undefined
  password: string
  durable: boolean
  report(message: string): void
}

export async function createCluster(home: string, options: NewCluster): Promise<void> {
  const { postgres, account, password } = options
  await stage(home, async (staging) => {
    await writeFile(join(staging, PASSWORD_FILE), `${password}\n`, { mode: 0o600 })
    await giveTo(account, staging)
    await initialise(staging, home, options)

    const settings = ["-c", "exit_on_error=on", "-c", `fsync=${options.durable}`]
    const outcome = await run(
      join(postgres.bin, "postgres"),
      ["--single", "-D", clusterIn(staging), ...settings, "postgres"],
      { ...runningAs(account), input: `CREATE DATABASE ${DATABASE}\n` },
    )
    check(outcome, home)
  })
}

/** Copies a stopped cluster into another home. */
export async function copyCluster(cluster: string, home: string): Promise<void> {
  await stage(home, async (staging) => {
    check(await run("cp", ["-Rp", cluster, clusterIn(staging)]), home)
    check(await run("sync", []), home)
  })
}

export async function removeUnfinishedClusters(home: string): Promise<void> {
  for (const name of await readdir(home)) {
    if (name.startsWith(STAGING_PREFIX)) await removeFolder(join(home, name))
  }
}

/** A cluster gets its real name only when it is whole, so a kill never leaves half of one. */
async function stage(home: string, build: (staging: string) => Promise<void>): Promise<void> {
  const staging = await mkdtemp(join(home, STAGING_PREFIX))
  try {
    await build(staging)
    await rename(clusterIn(staging), clusterIn(home))
  } finally {
    await removeFolder(staging)
  }
}

async function initialise(staging: string, home: string, options: NewCluster): Promise<void> {
  const { postgres, account, durable, report } = options
  const args = [
    `--pgdata=${clusterIn(staging)}`,
    `--pwfile=${join(staging, PASSWORD_FILE)}`,
    `--username=${ROLE}`,
    "--auth=scram-sha-256",
    "--encoding=UTF8",
    // Sorting by code point is the same on every system, so no upgrade can corrupt an index.
    "--locale=C",
    ...(durable ? [] : ["--no-sync"]),
  ]
  const initdb = join(postgres.bin, "initdb")
  for (const locale of CHARACTER_LOCALES) {
    const outcome = await run(initdb, [...args, `--lc-ctype=${locale}`], runningAs(account))
    if (!outcome.stderr.includes("invalid locale")) return check(outcome, home)
  }
  report("This machine has no UTF-8 locale, so search will know the case of ASCII letters only")
  check(await run(initdb, args, runningAs(account)), home)
}

function check(outcome: Outcome, home: string): void {
  if (outcome.ok) return
  throw new Failure(
    `The database could not be created in ${home} (${reasonIn(outcome.stderr)}), so put that right or set DATABASE_URL.`,
  )
}
