import pg from "pg"
import { loadSecrets } from "../shop/data-dir"
import type { Lifetime } from "../shop/lifetime"
import { ScratchShop } from "../shop/scratch-shop"
import { readRunningRecord, type RunningRecord } from "../shop/services"

/** A running shop. */
export interface Target {
  shopUrl: string
  backendUrl: string
  shopKey: string
  adminPassword: string
  database: pg.Client
  pids: RunningRecord["pids"]
}

/** The caller ends its `database`. */
export async function connectTo(dataDir: string, shopUrl: string): Promise<Target> {
  const { databaseUrl, backendPort, pids } = readRunningRecord(dataDir)
  const { shopKey, adminPassword } = loadSecrets(dataDir)
  const database = new pg.Client(databaseUrl)
  // An interrupted run stops PostgreSQL under it.
  await database.on("error", () => undefined).connect()
  const backendUrl = `http://127.0.0.1:${backendPort}`
  return { shopUrl, backendUrl, shopKey, adminPassword, database, pids }
}

async function whileOpen<Result>(
  shop: ScratchShop,
  work: (target: Target, startSeconds: number) => Promise<Result>,
): Promise<Result> {
  const began = performance.now()
  const start = await shop.open({ REPORT_REUSE: "true" })
  const target = await connectTo(shop.dataDir, shop.url)
  try {
    return await work(target, Math.round((performance.now() - began) / 1000))
  } finally {
    await target.database.end()
    await start.stop()
  }
}

/** The shop is started again once it is full, so that cold figures are those of a new process. */
export async function onBenchShop<Result>(
  lifetime: Lifetime,
  fill: (database: pg.Client) => Promise<void>,
  work: (target: Target, startSeconds: number) => Promise<Result>,
  root?: string,
): Promise<Result> {
  const shop = await ScratchShop.create(root)
  lifetime.onStop(() => shop.remove())
  await whileOpen(shop, ({ database }) => fill(database))
  return whileOpen(shop, work)
}
