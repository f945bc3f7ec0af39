import { execFileSync } from "node:child_process"
import pg from "pg"
import { loadSecrets } from "../shop/data-dir"
import { readRunningRecord, type RunningRecord } from "../shop/services"

/** A running shop. */
export interface Target {
  shopUrl: string
  backendUrl: string
  databaseUrl: string
  shopKey: string
  adminPassword: string
  database: pg.Client
  pids: RunningRecord["pids"]
}

export async function connect(databaseUrl: string): Promise<pg.Client> {
  const database = new pg.Client(databaseUrl)
  // An interrupted run stops PostgreSQL under it.
  await database.on("error", () => undefined).connect()
  return database
}

/** The caller ends its `database`. */
export async function connectTo(dataDir: string, shopUrl: string): Promise<Target> {
  const { databaseUrl, backendPort, pids } = readRunningRecord(dataDir)
  const { shopKey, adminPassword } = loadSecrets(dataDir)
  const [backendUrl, database] = [`http://127.0.0.1:${backendPort}`, await connect(databaseUrl)]
  return { shopUrl, backendUrl, databaseUrl, shopKey, adminPassword, database, pids }
}

export function megabytesOf(pid: number | undefined): number {
  return Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024)
}

/** Holds a shop's backend still, so that its sweeps take no part in `work`. */
export async function whilePaused<Result>(
  { pids: { backend } }: Target,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!backend) throw new Error("The shop has no backend")
  process.kill(backend, "SIGSTOP")
  try {
    return await work()
  } finally {
    process.kill(backend, "SIGCONT")
  }
}
