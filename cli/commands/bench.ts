import { execFileSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { availableParallelism } from "node:os"
import path from "node:path"
import { parseArgs } from "node:util"
import pg from "pg"
import { fillCatalogue } from "../bench/fill-catalogue"
import type { Call, Figures } from "../bench/load"
import { measure } from "../bench/load"
import type { Target } from "../bench/workloads"
import { prepareRecipeLoads, prepareWorkloads } from "../bench/workloads"
import { Failure } from "../failure"
import { loadSecrets } from "../shop/data-dir"
import type { RunningRecord } from "../shop/services"
import { Lifetime } from "../shop/lifetime"
import { ScratchShop } from "../shop/scratch-shop"

type Phases = Record<"cold" | "oneClient", Figures> & { sixteenClients?: Figures }

const COLD_REQUESTS = 20
const USAGE = "Usage: npm run bench [-- --json] [--products 50000] [--seconds 8]"

function readOptions(args: string[]): { json: boolean; products: number; seconds: number } {
  const options = {
    json: { type: "boolean", default: false },
    products: { type: "string", default: "5000" },
    seconds: { type: "string", default: "8" },
  } as const
  try {
    const { json, ...values } = parseArgs({ args, options }).values
    const [products, seconds] = [Number(values.products), Number(values.seconds)]
    if (Number.isInteger(products) && products >= 1000 && products <= 200_000 && seconds > 0)
      return { json, products, seconds }
  } catch {
    // The usage says more than the parser's own message.
  }
  throw new Failure(`${USAGE}, with 1,000 to 200,000 products.`)
}

async function runPhases(next: () => Call, seconds: number, concurrent: boolean): Promise<Phases> {
  const cold = await measure(next, { clients: 1, seconds: 60, requests: COLD_REQUESTS })
  await measure(next, { clients: concurrent ? 16 : 1, seconds: seconds / 2 })
  const oneClient = await measure(next, { clients: 1, seconds: seconds / 2 })
  return {
    cold,
    oneClient,
    sixteenClients: concurrent ? await measure(next, { clients: 16, seconds }) : undefined,
  }
}

async function onShop<Result>(
  shop: ScratchShop,
  work: (target: Target, running: RunningRecord) => Promise<Result>,
): Promise<Result> {
  const start = await shop.open()
  const running = JSON.parse(
    readFileSync(path.join(shop.dataDir, "running.json"), "utf8"),
  ) as RunningRecord
  const database = new pg.Client(running.databaseUrl)
  await database.connect()
  try {
    return await work(
      {
        shopUrl: shop.url,
        backendUrl: `http://127.0.0.1:${running.backendPort}`,
        shopKey: loadSecrets(shop.dataDir).shopKey,
        database,
      },
      running,
    )
  } finally {
    await database.end()
    await start.stop()
  }
}

async function compare(target: Target, { pids }: RunningRecord, seconds: number): Promise<object> {
  const results: Record<string, Record<"ours" | "stock", Phases>> = {}
  const ratios: Record<string, number> = {}
  for (const [name, sides] of Object.entries(await prepareWorkloads(target))) {
    console.error(`• Measuring ${name}`)
    // Adds to one cart take turns, so they are compared by their time and not by throughput.
    const concurrent = name !== "addToCart"
    const { ours, stock } = (results[name] = {
      ours: await runPhases(sides.ours, seconds, concurrent),
      stock: await runPhases(sides.stock, seconds, concurrent),
    })
    const ratio =
      ours.sixteenClients && stock.sixteenClients
        ? ours.sixteenClients.perSecond / stock.sixteenClients.perSecond
        : stock.oneClient.medianMs / ours.oneClient.medianMs
    ratios[name] = Number(ratio.toFixed(1))
  }
  const loads = await prepareRecipeLoads(target)
  const [recipe, item] = [
    await runPhases(loads.recipe, seconds / 2, false),
    await runPhases(loads.item, seconds / 2, false),
  ]
  const megabytes = (pid: number | undefined): number =>
    Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024)
  return {
    ratios,
    results: { ...results, newCart: { recipe, item } },
    memoryMb: { backend: megabytes(pids.backend), storefront: megabytes(pids.storefront) },
  }
}

function printTables({
  results,
  ...rest
}: {
  results?: Record<string, Record<string, Phases>>
}): void {
  const rows = Object.entries(results ?? {}).flatMap(([work, sides]) =>
    Object.entries(sides).flatMap(([side, phases]) =>
      Object.entries(phases).flatMap(([phase, figures]) =>
        figures ? [[`${work}, ${side}, ${phase}`, figures] as const] : [],
      ),
    ),
  )
  console.table(Object.fromEntries(rows))
  console.log(rest)
}

/** Our pages beside Medusa's own store API, on one throw-away shop in one run. */
export function bench(args: string[]): Promise<number> {
  const { json, products, seconds } = readOptions(args)
  const lifetime = new Lifetime()
  return lifetime.run(async () => {
    const shop = await ScratchShop.create()
    lifetime.onStop(() => shop.remove())
    console.error(`• Making a shop of ${products} products`)
    await onShop(shop, ({ database }) => fillCatalogue(database, products))
    // Started again, so that the cold figures are those of a new process.
    const began = performance.now()
    const report = await onShop(shop, async (target, running) => {
      const startSeconds = Math.round((performance.now() - began) / 1000)
      return {
        products,
        cores: availableParallelism(),
        node: process.version,
        startSeconds,
        ...(await compare(target, running, seconds)),
      }
    })
    if (json) console.log(JSON.stringify(report, null, 2))
    else printTables(report as object)
    return 0
  })
}
