import { type ProductFacts, readFacts } from "#contracts/catalogue/facts"
import { stepFault, stepGramsOf } from "#contracts/catalogue/sold-by-weight"
import { formatPence } from "#contracts/common/money"
import { roundHalfUp } from "#contracts/common/pence"
import { MAX_COST_PENCE } from "#contracts/stock/stock-row"
import type { HeldProduct, HeldVariant, VariantFields } from "#medusa/tables/held-products"
import type { ImportedVariant } from "../read/imported-product"
import type { Match } from "./match-products"
import { faultAt, type Notes } from "./notes"

type SoldBy = ProductFacts["soldBy"]

function wording(soldBy: SoldBy | undefined): string {
  return soldBy ? "by weight" : "each"
}

/** How the product is to be sold. Null, with the reason noted, if that would leave any of its prices without a meaning. */
export function planSoldBy(
  { given, packs }: Match,
  held: HeldProduct | null,
  notes: Notes,
): SoldBy | null {
  const rows = packs.map((pack) => pack.given)
  const refuse = (message: string): null => {
    for (const row of rows.length > 0 ? rows : [given])
      notes.errors.push(faultAt(row, "soldBy", message))
    return null
  }
  const first = rows.find(({ soldBy }) => soldBy !== undefined)
  const was = readFacts(held?.metadata ?? {}).soldBy
  const soldBy = first?.soldBy ?? given.soldBy ?? was
  const other = rows.find((row) => (row.soldBy ?? soldBy) !== soldBy)
  if (other)
    return refuse(
      `Row ${first?.row} sells this product ${wording(soldBy)}, and row ${other.row} ${wording(other.soldBy)}. Make them two products.`,
    )
  if (!soldBy || was) return soldBy

  const resized = packs.flatMap(({ variantId, given }) => (given.title ? variantId : []))
  const kept = held?.variants.filter(({ id }) => !resized.includes(id)) ?? []
  const [fault] = kept.flatMap(({ title }) => stepFault(title) ?? [])
  return fault ? refuse(fault) : soldBy
}

/** A price that the file does not give keeps its figure, and would change its meaning unseen. */
export function warnOfKeptPrices(
  { given, packs }: Match,
  kept: { id: string; pricePence?: number }[],
  soldBy: SoldBy,
  notes: Notes,
): void {
  for (const { id, pricePence } of kept) {
    const row = packs.find(({ variantId }) => variantId === id)?.given
    if (!pricePence || (row?.pricePence ?? pricePence) !== pricePence) continue
    const message = `Its price of ${formatPence(pricePence)} is now ${soldBy ? "per kg, and not for a pack" : "for a pack, and not per kg"}. Check it.`
    notes.warnings.push(faultAt(row ?? given, "soldBy", message))
  }
}

/** The shop keeps the cost of one step. A file gives it per kg, as it gives the price beside it. */
export function withCostPerKg<Pack extends VariantFields>(pack: Pack): Pack {
  const [{ costPence }, grams] = [pack, stepGramsOf(pack.title ?? "")]
  return costPence && grams ? { ...pack, costPence: roundHalfUp((costPence * 1000) / grams) } : pack
}

/** The row with its costs for one step, or null if it is refused for want of a weight. */
export function asWeighedPack(
  pack: ImportedVariant,
  held: HeldVariant | null,
  notes: Notes,
): ImportedVariant | null {
  const title = pack.title ?? held?.title ?? ""
  const grams = stepGramsOf(title)
  if (!grams) {
    notes.errors.push(faultAt(pack, pack.columns.size ? "size" : "soldBy", stepFault(title) ?? ""))
    return null
  }
  const before = held?.plain.costPence
  const exported = withCostPerKg({ title, costPence: before }).costPence
  const perStep = <Costed extends { costPence?: number | null }>(costed: Costed): Costed => {
    const { costPence: perKg } = costed
    if (!perKg) return costed
    const pence = Math.min(roundHalfUp((perKg * grams) / 1000), MAX_COST_PENCE)
    // Rounding there and back must not change a cost that nobody edited.
    return { ...costed, costPence: perKg === exported ? before : pence }
  }
  return { ...perStep(pack), batches: pack.batches?.map(perStep) }
}
