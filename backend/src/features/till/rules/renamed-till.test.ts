import { expect, test } from "vitest"
import { Entries } from "./entries"
import { daysSentByAnother } from "./renamed-till"

const DAY = "2027-07-09"

/** A day's totals, of one of each pack. */
function totalsOf(till: string, packIds: string[]) {
  const entries = new Entries()
  const when = { day: DAY, minute: null, at: `${DAY}T12:00:00Z` }
  const line = { barcode: "1", sku: "", name: "", receipt: "", quantity: 1, takingsPence: null }
  for (const packId of packIds) entries.add({ ...line, till, when }, { packId, units: 1 })
  return entries.sorted
}

test("a second till's totals are not doubted for the few packs that both sold", () => {
  const ours = totalsOf("Back", ["rice", "soy", "tofu", "miso", "nori"])
  const doubted = (packIds: string[]) => {
    const theirs = totalsOf("Front", packIds).map(({ key }) => ({ day: DAY, key, amount: 1 }))
    return daysSentByAnother(ours, theirs, DAY)
  }
  expect(doubted(["rice", "soy"])).toEqual([])
  expect(doubted(["rice", "soy", "tofu", "miso"])).toEqual([DAY])
})
