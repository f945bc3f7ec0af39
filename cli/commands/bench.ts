import { existsSync } from "node:fs"
import { availableParallelism } from "node:os"
import path from "node:path"
import { parseArgs } from "node:util"
import { fillStock } from "../bench/fill-stock"
import { type Findings, PARTS, type Plan, USUAL_PRODUCTS } from "../bench/parts"
import { BenchShop, Shops } from "../bench/shops"
import { measureStock } from "../bench/stock-screens"
import { Failure } from "../failure"
import { asTyped, commandLine } from "../paths"
import { Lifetime } from "../shop/lifetime"

const NAMES = Object.keys(PARTS)
const USAGE = `Usage: ${commandLine("bench", `[${NAMES.join("|")}] [--json] [--products 50000] [--seconds 8] [--beside DIR]`)}
   or: ${commandLine("bench", "stock [--json]")}
--products takes 1,000 to 200,000, and is not for growth. --seconds is for pages, and --beside for orders.`

interface Options extends Omit<Plan, "shops"> {
  json: boolean
  parts: string[]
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
    const parts = positionals.length > 0 ? [...new Set(positionals)] : NAMES
    const products = Number(values.products ?? USUAL_PRODUCTS)
    const seconds = Number(values.seconds ?? 8)
    const isUsable = [
      parts.join() === "stock" || parts.every((part) => NAMES.includes(part)),
      Number.isInteger(products) && products >= 1000 && products <= 200_000 && seconds > 0,
      !values.products || !["stock", "growth"].includes(parts.join()),
      !values.seconds || parts.includes("pages"),
      values.beside === undefined || parts.includes("orders"),
    ].every(Boolean)
    const beside = values.beside === undefined ? undefined : asTyped(values.beside)
    if (isUsable) return { json: values.json, parts, products, seconds, beside }
  } catch {
    // The usage says more than the parser's own message.
  }
  throw new Failure(USAGE)
}

function printJson(report: object): Promise<unknown> {
  return new Promise((sent) => process.stdout.write(`${JSON.stringify(report)}\n`, sent))
}

function printTables({ results = {}, phone, ...rest }: Findings): void {
  const { busy, history, growth, ...pages } = results
  const rows = Object.entries(pages).flatMap(([work, sides]) =>
    Object.entries(sides).flatMap(([side, phases]) =>
      Object.entries<unknown>({ ...phases }).map(([phase, figures]): [string, unknown] => [
        `${work}, ${side}, ${phase}`,
        figures,
      ]),
    ),
  )
  const tables = {
    pages: rows.length > 0 && Object.fromEntries(rows),
    phone,
    busy,
    history,
    growth,
  }
  for (const [name, table] of Object.entries(tables).filter(([, table]) => table)) {
    console.log(name)
    console.table(table)
  }
  console.log(rest)
}

async function benchParts(lifetime: Lifetime, { json, parts, ...plan }: Options): Promise<void> {
  const shops = new Shops(lifetime)
  let report: Findings = {
    products: plan.products,
    cores: availableParallelism(),
    node: process.version,
  }
  for (const [name, run] of Object.entries(PARTS)) {
    if (!parts.includes(name)) continue
    const found = await run({ ...plan, shops })
    report = {
      ...report,
      ...found,
      ratios: { ...report.ratios, ...found.ratios },
      results: { ...report.results, ...found.results },
      memoryMb: { ...report.memoryMb, ...found.memoryMb },
    }
  }
  if (json) await printJson(report)
  else printTables(report)
}

async function benchStock(lifetime: Lifetime, { json }: Options): Promise<void> {
  const shop = await BenchShop.create(lifetime)
  await shop.whileOpen(({ database }) => fillStock(database))
  const report = await shop.whileOpen(measureStock)
  const { requests, ...sizes } = report
  if (json) await printJson(report)
  else {
    console.table(requests)
    console.log(sizes)
  }
}

export function bench(args: string[]): Promise<number> {
  const options = readOptions(args)
  if (options.beside && !existsSync(path.join(options.beside, "cli/main.cjs")))
    throw new Failure(
      `--beside needs a checkout of this project, and ${options.beside} is not one.`,
    )
  const lifetime = new Lifetime()
  return lifetime.run(async () => {
    await (options.parts.includes("stock") ? benchStock : benchParts)(lifetime, options)
    return 0
  })
}
