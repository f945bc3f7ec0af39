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

/** By day, the sales of each till in each form. */
function byDayAndTill(sales: OtherSale[]): Map<string, Map<string, OtherSale[]>> {
  const days = new Map<string, Map<string, OtherSale[]>>()
  for (const sale of sales) {
    const { way, till } = partsOfKey(sale.key)
    const tills = days.get(sale.day) ?? new Map<string, OtherSale[]>()
    const sent = tills.get(`${way} ${till}`) ?? []
    sent.push(sale)
    days.set(sale.day, tills.set(`${way} ${till}`, sent))
  }
  return days
}

/** `theirs` are only of packs that `ours` has too. */
function areMostlyAlike(ours: OtherSale[], theirs: OtherSale[]): boolean {
  const known = new Set(theirs.map(likenessOf))
  const alike = ours.filter((sale) => known.has(likenessOf(sale))).length
  // Of the packs that two tills both sold in a day, each has mostly sold one.
  const areTotals = ours.some(({ key }) => partsOfKey(key).way === "day")
  return alike > (areTotals ? ours.length : Math.min(ours.length, theirs.length)) / 2
}

/** The days on which a till's sales are mostly those that another till has sent. */
export function daysSentByAnother(entries: Entry[], others: OtherSale[], today: string): string[] {
  const theirs = byDayAndTill(others)
  const ours = byDayAndTill(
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
