import { megabytesOf, type Target } from "./bench-shop"
import { measureBusy } from "./busy"
import { compare, growthOver, measureBrowsing } from "./compare"
import { fillHistory, tradeBriefly } from "./fill-history"
import { rounded } from "./load"
import { measureOrders } from "./orders"
import { measurePhone } from "./phone"
import { type BenchShop, Shops } from "./shops"
import { compareShops, type Slowdown } from "./side-by-side"

export const USUAL_PRODUCTS = 5000
const MANY_PRODUCTS = 50_000
const MANY_ORDERS = 50_000
/** The index's sweep then begins again five seconds after it ends. */
const SWEEPING = { SWEEP_SECONDS: "1" }

/** What a part adds to the report. Its `ratios`, `results` and `memoryMb` join those of the others. */
export interface Findings {
  ratios?: Record<string, number>
  results?: Record<string, Record<string, object>>
  memoryMb?: Record<string, number>
  [figure: string]: unknown
}

export interface Plan {
  shops: Shops
  products: number
  seconds: number
  /** Another checkout of the project. */
  beside?: string
}

/** Our pages beside Medusa's own store API. */
async function pages({ shops, products, seconds }: Plan): Promise<Findings> {
  const shop = await shops.of(products)
  const found = await shop.whileOpen(async (target, startSeconds) => ({
    startSeconds,
    ...(await compare(target, seconds)),
    phone: await measurePhone(target.shopUrl),
  }))
  if (products <= USUAL_PRODUCTS) return found
  const usual = await shops.of(USUAL_PRODUCTS)
  const browsing = await usual.whileOpen((target) => measureBrowsing(target, seconds))
  return { ...found, growth: growthOver(browsing, found.results) }
}

async function orders({ shops, products, beside }: Plan): Promise<Findings> {
  const shop = await shops.of(products)
  // Made first, so that the two are measured back to back.
  const other = beside ? await new Shops(shops.lifetime, beside).of(products) : null
  const ours = await shop.whileOpen((target) => measureOrders(target))
  if (!other) return { ...ours }
  const theirs = await other.whileOpen((target) => measureOrders(target))
  const ratio = rounded(ours.ordersPerMinute / theirs.ordersPerMinute)
  return { ...ours, beside: { ...theirs, ratio } }
}

async function busy({ shops, products }: Plan): Promise<Findings> {
  const { ratio, results } = await (await shops.of(products)).whileOpen(measureBusy)
  return { ratios: { busy: ratio }, results: { busy: results } }
}

function whileBothOpen<Result>(
  [small, large]: [BenchShop, BenchShop],
  work: (small: Target, large: Target) => Promise<Result>,
  settings?: NodeJS.ProcessEnv,
): Promise<Result> {
  return large.whileOpen(
    (ofLarge) => small.whileOpen((ofSmall) => work(ofSmall, ofLarge), settings),
    settings,
  )
}

function findingsOf(name: string, { ratio, results }: Slowdown): Findings {
  return { ratios: { [name]: ratio }, results: { [name]: results } }
}

async function history({ shops, products }: Plan): Promise<Findings> {
  const young = await shops.of(products)
  const traces = await young.whileOpen(tradeBriefly)
  const old = await young.copy()
  await old.whileOpen((target) => fillHistory(target, traces, MANY_ORDERS))
  console.error("• Measuring it beside a shop with none")
  return findingsOf("history", await whileBothOpen([young, old], compareShops))
}

async function growth({ shops }: Plan): Promise<Findings> {
  const pair: [BenchShop, BenchShop] = [
    await shops.of(USUAL_PRODUCTS),
    await shops.of(MANY_PRODUCTS),
  ]
  console.error(`• Measuring it beside a shop of ${USUAL_PRODUCTS}`)
  const measureBoth = async (small: Target, large: Target): Promise<Findings> => {
    const memory = (when: string): Record<string, number> => ({
      [`backend${when}${USUAL_PRODUCTS}`]: megabytesOf(small.pids.backend),
      [`backend${when}${MANY_PRODUCTS}`]: megabytesOf(large.pids.backend),
    })
    const started = memory("Started")
    const found = findingsOf("growth", await compareShops(small, large))
    return {
      ...found,
      memoryMb: { backendDemo: shops.demoMegabytes, ...started, ...memory("Worked") },
    }
  }
  return whileBothOpen(pair, measureBoth, SWEEPING)
}

export const PARTS: Record<string, (plan: Plan) => Promise<Findings>> = {
  pages,
  orders,
  busy,
  history,
  growth,
}
