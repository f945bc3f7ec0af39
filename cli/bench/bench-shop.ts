import { execFileSync } from "node:child_process"
import pg from "pg"
import { loadSecrets } from "../shop/data-dir"
import type { Lifetime } from "../shop/lifetime"
import { ScratchShop } from "../shop/scratch-shop"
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

/** A throw-away shop, which is stopped between uses. So each use meets a new process. */
export class BenchShop {
  private constructor(
    private readonly shop: ScratchShop,
    private readonly lifetime: Lifetime,
    private readonly root?: string,
  ) {}

  /** Its first start makes it the demo. `root` is the checkout whose code it runs. */
  static async create(lifetime: Lifetime, root?: string): Promise<BenchShop> {
    const shop = await ScratchShop.create(root)
    lifetime.onStop(() => shop.remove())
    return new BenchShop(shop, lifetime, root)
  }

  async copy(): Promise<BenchShop> {
    const copy = await BenchShop.create(this.lifetime, this.root)
    // Node's own copy would not keep PostgreSQL's user as the owner of its files.
    execFileSync("cp", ["-pR", `${this.shop.dataDir}/.`, copy.shop.dataDir])
    return copy
  }

  async whileOpen<Result>(
    work: (target: Target, startSeconds: number) => Promise<Result>,
    settings: NodeJS.ProcessEnv = {},
  ): Promise<Result> {
    this.lifetime.signal.throwIfAborted()
    const began = performance.now()
    const start = await this.shop.open({ REPORT_REUSE: "true", ...settings })
    const target = await connectTo(this.shop.dataDir, this.shop.url)
    try {
      const startSeconds = Math.round((performance.now() - began) / 1000)
      const interrupted = this.lifetime.ended.then(() => Promise.reject(new Error("Interrupted")))
      return await Promise.race([work(target, startSeconds), interrupted])
    } finally {
      await target.database.end()
      await start.stop()
    }
  }
}
