import { execFileSync } from "node:child_process"
import type { Lifetime } from "../shop/lifetime"
import { ScratchShop } from "../shop/scratch-shop"
import { connectTo, megabytesOf, type Target } from "./bench-shop"
import { fillCatalogue } from "./fill-catalogue"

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

/** Makes the demo and each size of catalogue once, and hands out copies in which nothing has been sold. */
export class Shops {
  /** The backend's, just after a start. */
  demoMegabytes = NaN
  private demo?: BenchShop
  private readonly filled = new Map<number, BenchShop>()

  constructor(
    readonly lifetime: Lifetime,
    private readonly root?: string,
  ) {}

  async of(products: number): Promise<BenchShop> {
    const shop = this.filled.get(products) ?? (await this.fill(products))
    this.filled.set(products, shop)
    return shop.copy()
  }

  private async fill(products: number): Promise<BenchShop> {
    if (!this.demo) {
      this.demo = await BenchShop.create(this.lifetime, this.root)
      await this.demo.whileOpen(async () => {})
    }
    const shop = await this.demo.copy()
    await shop.whileOpen(({ database, pids }) => {
      this.demoMegabytes = megabytesOf(pids.backend)
      return fillCatalogue(database, products)
    })
    return shop
  }
}
