import pg from "pg"
import { loadSecrets } from "../shop/data-dir"
import type { Lifetime } from "../shop/lifetime"
import { ScratchShop } from "../shop/scratch-shop"
import { readRunningRecord, type RunningRecord } from "../shop/services"

export interface Target {
  shopUrl: string
  backendUrl: string
  shopKey: string
  adminPassword: string
  database: pg.Client
  pids: RunningRecord["pids"]
  startSeconds: number
}

async function whileOpen<Result>(
  shop: ScratchShop,
  work: (target: Target) => Promise<Result>,
): Promise<Result> {
  const began = performance.now()
  const start = await shop.open({ REPORT_REUSE: "true" })
  const { databaseUrl, backendPort, pids } = readRunningRecord(shop.dataDir)
  const { shopKey, adminPassword } = loadSecrets(shop.dataDir)
  const database = new pg.Client(databaseUrl)
  // An interrupted run stops PostgreSQL under it.
  await database.on("error", () => undefined).connect()
  try {
    return await work({
      shopUrl: shop.url,
      backendUrl: `http://127.0.0.1:${backendPort}`,
      shopKey,
      adminPassword,
      database,
      pids,
      startSeconds: Math.round((performance.now() - began) / 1000),
    })
  } finally {
    await database.end()
    await start.stop()
  }
}

/** The shop is started again once it is full, so that cold figures are those of a new process. */
export async function onBenchShop<Result>(
  lifetime: Lifetime,
  fill: (database: pg.Client) => Promise<void>,
  work: (target: Target) => Promise<Result>,
): Promise<Result> {
  const shop = await ScratchShop.create()
  lifetime.onStop(() => shop.remove())
  await whileOpen(shop, ({ database }) => fill(database))
  return whileOpen(shop, work)
}
