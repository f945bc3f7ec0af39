import { createHash } from "node:crypto"
import { stepGramsOf } from "#contracts/catalogue/sold-by-weight"
import type { BatchMark, DateKind } from "#contracts/stock/date-mark"
import type { PackDetails } from "#contracts/stock/stock-row"
import { addDays } from "#platform/rules/calendar"
import type { DemoProduct } from "../demo-files"

export const DEMO_CODE = "DEMO-"
export const DEMO_NOTE = "Demo data"

type DemoPack = DemoProduct["variants"][number]
type DemoBatch = BatchMark & { quantity: number; reducedPence: number | null }

/** In days from delivery: the least, and how much more it can be. */
const LIFE: Record<DateKind, [number, number]> = { useBy: [15, 10], bestBefore: [120, 420] }
const REDUCED_LIFE = 8
const COLD_STORES = {
  chilled: { trade: "Fresh", aisle: "Chiller " },
  frozen: { trade: "Frozen", aisle: "Freezer " },
  ambient: undefined,
}

/** The same for one pack in every shop, so that the demo is the same too. */
function draw(seed: string, below: number): number {
  return createHash("sha256").update(seed).digest().readUInt32BE() % below
}

function freshMark(seed: string, kind: DateKind, today: string, life?: number): BatchMark {
  const [least, spread] = LIFE[kind]
  const day = addDays(today, life ?? least + draw(seed, spread))
  return { code: DEMO_CODE + day.slice(2).replaceAll("-", ""), date: { kind, day } }
}

export function renewedMark(
  seed: string,
  kind: DateKind,
  today: string,
  isReduced: boolean,
): BatchMark {
  return freshMark(seed, kind, today, isReduced ? REDUCED_LIFE : undefined)
}

export function planDetails(product: DemoProduct, pack: DemoPack): PackDetails {
  const { sku, size, pricePence } = pack
  const each = product.soldBy ? (pricePence * (stepGramsOf(size) ?? 0)) / 1000 : pricePence
  const beforeVat = product.zeroRated ? each : each / 1.2
  const { trade, aisle } = COLD_STORES[product.temperature ?? "ambient"] ?? {
    trade: product.label ? "Grocery" : "Homeware",
    aisle: "ABCDEF"[draw(product.categories.join(), 6)],
  }
  return {
    supplier: `Demo ${trade} Supplier`,
    costPence: Math.round((beforeVat * (55 + draw(`cost ${sku}`, 15))) / 100),
    shelf: `${aisle}${1 + draw(product.handle, 8)}`,
  }
}

/** Food has one or two batches that make up its stock, and a little of it has a few more reduced to clear. */
export function planBatches(product: DemoProduct, pack: DemoPack, today: string): DemoBatch[] {
  const { sku, stock, pricePence, salePence } = pack
  if (!product.label) return [{ code: "", date: null, quantity: stock, reducedPence: null }]
  const kind = product.temperature === "chilled" ? "useBy" : "bestBefore"
  const older = stock > 30 ? 6 + draw(`older ${sku}`, 12) : 0
  const isPlain = !salePence && !product.ageRestricted && product.variants.length === 1
  const reduced = isPlain && stock > 30 && draw(`reduced ${sku}`, 14) === 0 ? 3 + draw(sku, 4) : 0
  const [least] = LIFE[kind]
  return [
    {
      ...renewedMark(sku, kind, today, true),
      quantity: reduced,
      reducedPence: Math.round(pricePence / 2),
    },
    { ...freshMark(sku, kind, today, least), quantity: older, reducedPence: null },
    { ...freshMark(sku, kind, addDays(today, 1)), quantity: stock - older, reducedPence: null },
  ]
}
