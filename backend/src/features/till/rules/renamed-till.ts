import { type Entry, gramsOf, partsOfKey } from "./entries"

/** What the ledger holds under a key of some other till. */
export interface OtherSale {
  day: string
  key: string
  /** In grams, if it is sold by weight. */
  amount: number
}

/** Any two tills sell the same goods in a day, so a day's totals are alike only in their amounts. */
function likenessOf({ key, amount }: OtherSale): string {
  const { way, sale } = partsOfKey(key)
  return way === "day" ? `${sale} ${amount}` : sale
}

function byTillAndDay(sales: OtherSale[]): Map<string, Map<string, Set<string>>> {
  const days = new Map<string, Map<string, Set<string>>>()
  for (const sale of sales) {
    const [tills, { till }] = [
      days.get(sale.day) ?? new Map<string, Set<string>>(),
      partsOfKey(sale.key),
    ]
    days.set(
      sale.day,
      tills.set(till, (tills.get(till) ?? new Set<string>()).add(likenessOf(sale))),
    )
  }
  return days
}

function areMostlyAlike(ours: Set<string>, theirs: Set<string>): boolean {
  const [few, many] = ours.size < theirs.size ? [ours, theirs] : [theirs, ours]
  return [...few].filter((likeness) => many.has(likeness)).length > few.size / 2
}

/** The days on which a till's sales are mostly those that another till has sent. */
export function daysSentByAnother(entries: Entry[], others: OtherSale[], today: string): string[] {
  const theirs = byTillAndDay(others)
  const ours = byTillAndDay(
    entries.map((entry) => ({
      day: entry.when?.day ?? today,
      key: entry.key,
      amount: gramsOf(entry) ?? entry.quantity,
    })),
  )
  return [...theirs].flatMap(([day, tills]) => {
    const sent = [...(ours.get(day)?.values() ?? [])]
    return [...tills.values()].some((till) => sent.some((one) => areMostlyAlike(one, till)))
      ? day
      : []
  })
}
