export interface Placing {
  /** Sorts by day and time. */
  slotId: string
  postcode: string
  number: string
  /** Where staff put it, if they have. */
  position: number | null
}

// So that M2 comes before M13.
const { compare } = new Intl.Collator("en-GB", { numeric: true })

function bySlotAndPostcode(a: Placing, b: Placing): number {
  return (
    compare(a.slotId, b.slotId) || compare(a.postcode, b.postcode) || compare(a.number, b.number)
  )
}

/**
 * Keeps the order that staff gave. Any other stop goes beside the nearest postcode in its slot, or
 * else after every stop of an earlier slot.
 */
export function arrange<Stop extends Placing>(stops: Stop[]): Stop[] {
  const sorted = stops.toSorted(bySlotAndPostcode)
  const firstInSlot = new Map<string, number>()
  for (const { slotId, position } of sorted)
    if (position !== null && !firstInSlot.has(slotId)) firstInSlot.set(slotId, position)

  const lastInSlot = new Map<string, number>()
  let furthest = -1
  const ranked = sorted.map((stop) => {
    const { slotId, position } = stop
    if (position !== null) {
      lastInSlot.set(slotId, position)
      furthest = Math.max(furthest, position)
      return { stop, rank: position }
    }
    const [before, after] = [lastInSlot.get(slotId), firstInSlot.get(slotId)]
    if (before !== undefined) return { stop, rank: before + 0.25 }
    return { stop, rank: after === undefined ? furthest + 0.5 : after - 0.25 }
  })
  return ranked.sort((a, b) => a.rank - b.rank).map(({ stop }) => stop)
}
