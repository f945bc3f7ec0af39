import { expect, test } from "vitest"
import { recalledFault } from "#contracts/picking/rules"
import { NOT_PICKED } from "#contracts/picking/walk"
import { batch, lineOf, stockOf } from "./test-rig"
import { contentsOf, surplusOf } from "./wording"

const packs = (units: number, mark = null) => [{ mark, units }]

test("recalled packs are listed apart from those that go back on the shelf", () => {
  const [bad, good] = [batch("BAD", "2027-02-01"), batch("GOOD", "2027-03-01")]
  const batches = [
    { ...bad, fault: recalledFault(bad) },
    { ...good, fault: null },
  ]
  const pick = { ...NOT_PICKED, taken: [...packs(1, bad), ...packs(2, good)] }
  const lines = [lineOf({ shelf: "A1", stock: stockOf({ batches }), pick })]
  expect(contentsOf(lines, "recalled")).toEqual(["1 × Tofu"])
  expect(contentsOf(lines, "sound")).toEqual(["2 × Tofu (shelf A1)"])
})

test("a shrunken order names what is really in the tote, and nothing of an addition that is leaving", () => {
  const substitute = { packId: "tempeh", replaces: 2, taken: packs(2), grams: null }
  const lines = [
    lineOf({ pick: { ...NOT_PICKED, taken: packs(3) } }),
    lineOf({ pick: { ...NOT_PICKED, substitute }, substitute: lineOf({ name: "Tempeh" }) }),
    lineOf({ orderId: "addition", wanted: 0, pick: { ...NOT_PICKED, taken: packs(1) } }),
  ]
  expect(surplusOf(lines)).toEqual(["2 × Tofu", "2 × Tempeh"])
})
