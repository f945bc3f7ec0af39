import { availableParallelism } from "node:os"
import { londonClock } from "../../backend/src/contracts/common/dates"
import { addDays } from "../../backend/src/platform/rules/calendar"
import type { Target } from "./bench-shop"
import { median, millisecondsOf } from "./load"
import { type Ask, signIn } from "./staff"

const REPEATS = 5
/** As the dashboard asks. */
const PAGE = { limit: 20 }

interface Timing {
  firstMs: number
  medianMs: number
  slowestMs: number
}

interface Subject {
  id: string
  productId: string
  barcode: string
  movements: number
}

const BEST_SELLER = `
  select v.id, v.product_id as "productId", v.barcode, movements
  from (select item_id, count(*)::int as movements from stock_movement group by 1 order by 2 desc limit 1) busiest
  join product_variant_inventory_item on inventory_item_id = item_id join product_variant v on v.id = variant_id`

const SIZES = `
  select (select count(*) from product_variant)::int as packs, (select count(*) from stock_movement)::int as movements,
    (select count(*) from stock_batch)::int as batches, (select count(*) from order_record)::int as orders`

/** Each screen's requests. Those about one pack are about the one with the longest history. */
function requestsOf(ask: Ask, pack: Subject): Record<string, () => Promise<unknown>> {
  const { id, productId, barcode, movements } = pack
  const to = londonClock(new Date()).day
  const last = (days: number): { from: string; to: string } => ({ from: addDays(to, 1 - days), to })
  const list = (input: object) => () => ask("GET /admin/stock", { input: { ...PAGE, ...input } })
  const history = (offset: number) => () =>
    ask("GET /admin/stock/:id/movements", { id, input: { ...PAGE, offset } })
  const margins = (days: number) => () =>
    ask("GET /admin/margins", { input: { ...PAGE, ...last(days) } })
  let [shelfShown, recallId] = [0, ""]
  return {
    "Stock list": list({}),
    "Stock list, last page": list({ offset: 19_980 }),
    "Stock search, two words": list({ q: "soy sauce" }),
    "Stock search, a barcode": list({ q: barcode }),
    "Low stock only": list({ onlyLow: "true" }),
    "Packs to count": list({ toCount: "true" }),
    "A pack": () => ask("GET /admin/stock/:id", { id }),
    "Its history": history(0),
    "Its history, last page": history(movements - PAGE.limit),
    "A scan": () => ask("GET /admin/scans", { input: { text: barcode } }),
    "A receipt": async () => {
      const input = { quantity: 12, code: "BENCH", day: addDays(to, 200), costPence: 80 }
      const { batches } = await ask("POST /admin/stock/:id/receipts", { id, input })
      shelfShown = batches.reduce((units, { quantity }) => units + quantity, 0)
    },
    "A count": () =>
      ask("POST /admin/stock/:id/counts", { id, input: { shelfShown, total: --shelfShown } }),
    "Short dates, 14 days": () => ask("GET /admin/short-dates", { input: PAGE }),
    "Short dates, 90 days": () => ask("GET /admin/short-dates", { input: { ...PAGE, days: 90 } }),
    Reorder: () => ask("GET /admin/reorder", { input: PAGE }),
    "Reorder as CSV": () => ask("GET /admin/reorder/export", { input: {} }),
    "Margins, 30 days": margins(30),
    "Margins, 91 days": margins(91),
    "Margins, 365 days": margins(365),
    "Margins as CSV, 365 days": () => ask("GET /admin/margins/export", { input: last(365) }),
    "Recall: product search": () =>
      ask("GET /admin/recall-products", { input: { ...PAGE, q: "soy sauce" } }),
    "Recall: its batches": () => ask("GET /admin/recall-products/:id", { id: productId }),
    "Recall: beginning it": async () => {
      const input = { productId, packIds: [id], by: "sold" as const, notice: "Do not eat it." }
      recallId = (await ask("POST /admin/recalls", { input })).id
    },
    "Recall: summary": () => ask("GET /admin/recalls/:id", { id: recallId }),
    "Recall: buyers": () => ask("GET /admin/recalls/:id/buyers", { id: recallId, input: PAGE }),
  }
}

async function time(request: () => Promise<unknown>): Promise<Timing> {
  const times: number[] = []
  while (times.length < REPEATS) times.push(Math.round(await millisecondsOf(request)))
  return { firstMs: times[0] ?? NaN, medianMs: median(times), slowestMs: Math.max(...times) }
}

export async function measureStock(target: Target): Promise<{ requests: Record<string, Timing> }> {
  const [pack] = (await target.database.query<Subject>(BEST_SELLER)).rows
  if (!pack) throw new Error("The shop has no stock movements")
  const [sizes] = (await target.database.query<object>(SIZES)).rows
  console.error("• Measuring the stock screens")
  const requests: Record<string, Timing> = {}
  for (const [name, request] of Object.entries(requestsOf(await signIn(target), pack)))
    requests[name] = await time(request)
  const machine = { cores: availableParallelism(), node: process.version }
  return { ...sizes, ...{ bestSellerMovements: pack.movements }, ...machine, requests }
}
