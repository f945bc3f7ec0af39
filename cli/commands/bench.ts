import { availableParallelism } from "node:os"
import { parseArgs } from "node:util"
import { onBenchShop } from "../bench/bench-shop"
import { compare, type Comparison, growthOver, measureBrowsing } from "../bench/compare"
import { measurePhone, type Vitals } from "../bench/phone"
import { Failure } from "../failure"
import { commandLine } from "../paths"
import { Lifetime } from "../shop/lifetime"

const USUAL_PRODUCTS = 5000
const USAGE = `Usage: ${commandLine("bench", "[--json] [--products 50000] [--seconds 8]")}`

interface Report extends Comparison {
  products: number
  cores: number
  node: string
  startSeconds: number
  phone: Record<string, Vitals>
  /** Our medians here over those at 5,000 products. */
  growth?: Record<string, number>
}

function readOptions(args: string[]): { json: boolean; products: number; seconds: number } {
  const options = {
    json: { type: "boolean", default: false },
    products: { type: "string", default: String(USUAL_PRODUCTS) },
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
export function bench(args: string[]): Promise<number> {
  const { json, products, seconds } = readOptions(args)
  const lifetime = new Lifetime()
  return lifetime.run(async () => {
    const report = await onBenchShop<Report>(products, lifetime, async (target) => ({
      products,
      cores: availableParallelism(),
      node: process.version,
      startSeconds: target.startSeconds,
      ...(await compare(target, seconds)),
      phone: await measurePhone(target.shopUrl),
    }))
    if (products > USUAL_PRODUCTS) {
      const usual = await onBenchShop(USUAL_PRODUCTS, lifetime, (target) =>
        measureBrowsing(target, seconds),
      )
      report.growth = growthOver(usual, report)
    }
    if (json) await new Promise((sent) => process.stdout.write(`${JSON.stringify(report)}\n`, sent))
    else printTables(report)
    return 0
  })
}
