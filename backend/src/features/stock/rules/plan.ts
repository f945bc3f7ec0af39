import { sum } from "#contracts/common/pence"
import type { Claim, Hold } from "#contracts/stock/claim"
import {
  type Batch,
  type Calendar,
  isMarked,
  outlivesDate,
  soonestFirst,
  standingOf,
} from "./batch"

export interface Plan {
  claims: Claim[]
  /** By batch, the units that no order holds. */
  free: Map<string, number>
}

export function unitsIn(holds: { units: number }[]): number {
  return sum(holds.map(({ units }) => units))
}

function keepsPromise(
  { batchId, notBefore, arrivesBy }: Claim,
  batch: Batch,
  today: string,
): boolean {
  if (batchId) return batch.id === batchId
  if (!batch.date) return notBefore === null
  const { day } = batch.date
  return [today, notBefore, arrivesBy].every((least) => day >= (least ?? ""))
}

export function withHold(holds: Hold[], batch: Batch, units: number): Hold[] {
  const { id: batchId, locationId, code, date } = batch
  const earlier = holds.find((hold) => hold.batchId === batchId)
  const hold = { batchId, locationId, code, date, outlivesDate: outlivesDate(batch) }
  return earlier
    ? holds.map((each) => (each === earlier ? { ...hold, units: each.units + units } : each))
    : [...holds, { ...hold, units }]
}

/**
 * Shares one item's batches among its claims, the oldest claim first. A claim keeps a batch for as long as
 * that is on sale, so that a printed pick list stays true.
 */
export function planStock(batches: Batch[], before: Claim[], calendar: Calendar): Plan {
  const stocked = soonestFirst(batches.filter(({ quantity }) => quantity > 0))
  const free = new Map(stocked.map(({ id, quantity }) => [id, quantity]))
  const onSale = stocked.filter((batch) => standingOf(batch, calendar) === "onSale")
  const shortDated = stocked.filter((batch) => standingOf(batch, calendar) === "shortDated")
  const strict = stocked.some(isMarked)
  const claims = before.map((claim): Claim => ({ ...claim, holds: [] }))

  function take(claim: Claim, from: Batch[], most = Infinity): void {
    for (const batch of from) {
      const left = free.get(batch.id) ?? 0
      const units = Math.min(left, most, claim.units - unitsIn(claim.holds))
      if (units <= 0 || !keepsPromise(claim, batch, calendar.today)) continue
      claim.holds = withHold(claim.holds, batch, units)
      free.set(batch.id, left - units)
    }
  }

  claims.forEach((claim, index) => {
    for (const { batchId, units } of before[index]?.holds ?? []) {
      const kept = onSale.filter(({ id }) => id === batchId)
      take(claim, kept, units)
    }
  })
  const fullPrice = onSale.filter(({ reducedPence }) => reducedPence === null)
  for (const claim of claims) take(claim, claim.batchId ? onSale : fullPrice)
  for (const claim of claims) take(claim, onSale)
  for (const claim of claims) take(claim, shortDated)

  const inDate = onSale.filter(({ date }) => !date || date.day >= calendar.today)
  const spare = sum(inDate.map(({ id }) => free.get(id) ?? 0))
  for (const claim of claims) {
    claim.strict ||= strict || claim.notBefore !== null || claim.batchId !== null
    const lacking = claim.units - unitsIn(claim.holds)
    const late = unitsIn(
      claim.holds.filter(({ batchId }) => shortDated.some(({ id }) => id === batchId)),
    )
    claim.trouble =
      claim.strict && lacking + late > 0
        ? { lacking, replaceable: Math.min(lacking, spare), shortDated: late }
        : null
  }
  return { claims, free }
}
