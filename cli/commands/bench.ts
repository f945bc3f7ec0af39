import { availableParallelism } from "node:os"
import { parseArgs } from "node:util"
import { onBenchShop, type Target } from "../bench/bench-shop"
import { compare, type Comparison, growthOver, measureBrowsing } from "../bench/compare"
import { fillCatalogue } from "../bench/fill-catalogue"
import { fillStock } from "../bench/fill-stock"
import { rounded } from "../bench/load"
import { measureOrders, type OrderFigures } from "../bench/orders"
import { measurePhone, type Vitals } from "../bench/phone"
import { measureStock } from "../bench/stock-screens"
import { Failure } from "../failure"
import { asTyped, commandLine } from "../paths"
import { Lifetime } from "../shop/lifetime"

const USUAL_PRODUCTS = 5000
const USAGE = `Usage: ${commandLine("bench", "[--json] [--products 50000] [--seconds 8]")}, with 1,000 to 200,000 products.
   or: ${commandLine("bench", "orders [--json] [--beside DIR]")}
   or: ${commandLine("bench", "stock [--json]")}`

interface Report extends Comparison {
  products: number
  cores: number
  node: string
  startSeconds: number
  phone: Record<string, Vitals>
  /** Our medians here over those at 5,000 products. */
  growth?: Record<string, number>
}

interface Options {
  json: boolean
  part?: string
  beside?: string
  products: number
  seconds: number
}

function readOptions(args: string[]): Options {
  const options = {
    json: { type: "boolean", default: false },
    products: { type: "string" },
    seconds: { type: "string" },
    beside: { type: "string" },
  } as const
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    const stock = positionals.join() === "stock" && !values.products && !values.seconds
    const products = Number(values.products ?? USUAL_PRODUCTS)
    const seconds = Number(values.seconds ?? 8)
    const fits = Number.isInteger(products) && products >= 1000 && products <= 200_000
    if (stock || (["", "orders"].includes(positionals.join()) && fits && seconds > 0))
      return { ...values, part: positionals[0], products, seconds }
  } catch {
    // The usage says more than the parser's own message.
  }
  throw new Failure(USAGE)
}

function printJson(report: object): Promise<unknown> {
  return new Promise((sent) => process.stdout.write(`${JSON.stringify(report)}\n`, sent))
}

function printTables({ results, phone, ...rest }: Report): void {
  const rows = Object.entries(results).flatMap(([work, sides]) =>
    Object.entries(sides).flatMap(([side, phases]) =>
      Object.entries(phases).map(([phase, figures]) => [`${work}, ${side}, ${phase}`, figures]),
    ),
  )
  console.table(Object.fromEntries(rows))
  console.table(phone)
  console.log(rest)
}

/** Our pages beside Medusa's own store API, on one throw-away shop in one run. */
async function benchPages(
  lifetime: Lifetime,
  { json, products, seconds }: Options,
): Promise<number> {
  const onShopOf = <Result>(
    size: number,
    work: (target: Target, startSeconds: number) => Promise<Result>,
  ): Promise<Result> => onBenchShop(lifetime, (database) => fillCatalogue(database, size), work)
  const report = await onShopOf<Report>(products, async (target, startSeconds) => ({
    products,
    cores: availableParallelism(),
    node: process.version,
    startSeconds,
    ...(await compare(target, seconds)),
    phone: await measurePhone(target.shopUrl),
  }))
  if (products > USUAL_PRODUCTS) {
    const usual = await onShopOf(USUAL_PRODUCTS, (target) => measureBrowsing(target, seconds))
    report.growth = growthOver(usual, report)
  }
  if (json) await printJson(report)
  else printTables(report)
  return 0
}

async function benchStock(lifetime: Lifetime, { json }: Options): Promise<number> {
  const report = await onBenchShop(lifetime, fillStock, measureStock)
  const { requests, ...sizes } = report
  if (json) await printJson(report)
  else {
    console.table(requests)
    console.log(sizes)
  }
  return 0
}

async function benchOrders(
  lifetime: Lifetime,
  { json, products, beside }: Options,
): Promise<number> {
  const measureAt = (root?: string): Promise<OrderFigures> =>
    onBenchShop(
      lifetime,
      (database) => fillCatalogue(database, products),
      (target) => measureOrders(target),
      root,
    )
  const ours = await measureAt()
  const theirs = beside ? await measureAt(asTyped(beside)) : null
  const report = {
    ...ours,
    ...(theirs && {
      beside: { ...theirs, ratio: rounded(ours.ordersPerMinute / theirs.ordersPerMinute) },
    }),
  }
  if (json) await printJson(report)
  else console.log(report)
  return 0
}

export function bench(args: string[]): Promise<number> {
  const options = readOptions(args)
  const lifetime = new Lifetime()
  const run = { stock: benchStock, orders: benchOrders }[options.part ?? ""] ?? benchPages
  return lifetime.run(() => run(lifetime, options))
}
