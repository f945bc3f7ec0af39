import { expect, test } from "vitest"
import { type Activity, addFigures, type Costing, figuresOf } from "./margin"
import { sortLines } from "./margin-order"

function figures(
  activity: Partial<Activity>,
  each: number | null = 50,
  other: Partial<Costing> = {},
) {
  return figuresOf(
    { ordered: [], sent: [], credited: [], atTill: [], wasted: [], counted: [], ...activity },
    {
      parts: [{ itemId: "tin", each: 1 }],
      costPence: each,
      vatRate: 20,
      costOfItem: () => each,
      ...other,
    },
  )
}

const ordered = (units: number) => ({ units, pence: units * 120, vatPence: units * 20 })
const sent = (units: number) => ({ itemId: "tin", units, costPence: units * 40 })
const TILL = {
  itemId: "tin",
  units: 0,
  unpricedUnits: 0,
  takingsPence: 0,
  vatRate: 20,
  costPence: 0,
  uncostedUnits: 0,
}

test("what has gone costs what its batch did, and the rest costs today's price", () => {
  expect(figures({ ordered: [ordered(5)], sent: [sent(3)] })).toMatchObject({
    ...{ takingsPence: 600, salesPence: 500, costPence: 220, marginPence: 280, marginPercent: 56 },
  })
})

test("goods that were refunded and kept do not hide another order's unsent ones", () => {
  const credited = [{ itemId: "tin", sentUnits: 2, packsLeft: 0 }]
  const activity = { ordered: [ordered(2)], sent: [sent(2)], credited }
  expect(figures(activity).costPence).toBe(80 + 100)
})

test("a cost that is unknown is never taken for nothing", () => {
  const wasted = [{ itemId: "tin", units: 2, costPence: 40, uncostedUnits: 1 }]
  expect(figures({ ordered: [ordered(2)], sent: [sent(1)], wasted }, null)).toMatchObject({
    ...{ salesPence: 200, costPence: null, marginPence: null, wastedPence: null },
  })
  expect(figures({ ordered: [ordered(2)] }, 0).marginPercent).toBe(100)
  expect(figures({}, null)).toMatchObject({ marginPence: 0, marginPercent: null })
})

test("a till's units with no price are in no amount", () => {
  expect(figures({ atTill: [{ ...TILL, units: 3, unpricedUnits: 3 }] })).toMatchObject({
    ...{ units: 3, salesPence: null, marginPence: null },
  })
  const part = { ...TILL, units: 3, unpricedUnits: 2, takingsPence: 120, costPence: 40 }
  expect(figures({ atTill: [part] })).toMatchObject({ salesPence: 100, marginPence: 60 })
})

test("a kit is counted once, and costs its parts or else its own cost", () => {
  const parts = [
    { itemId: "tin", each: 6 },
    { itemId: "bag", each: 1 },
  ]
  const atTill = parts.map(({ itemId, each }) => ({
    ...TILL,
    itemId,
    units: 2 * each,
    uncostedUnits: 2 * each,
  }))
  expect(figures({ atTill }, 50, { parts })).toMatchObject({ units: 2, costPence: 700 })
  expect(figures({ ordered: [ordered(2)] }, null, { parts, costPence: 70 }).costPence).toBe(140)
})

test("the total margin is of the costed lines alone, and unknown ones sort last", () => {
  const [costed, uncosted] = [
    figures({ ordered: [ordered(1)] }),
    figures({ ordered: [ordered(9)] }, null),
  ]
  expect(addFigures([costed, uncosted])).toMatchObject({
    salesPence: 1000,
    marginPence: 50,
    marginPercent: 50,
  })
  expect(addFigures([uncosted, figures({})]).marginPence).toBeNull()
  for (const sort of ["margin", "leastMargin"] as const)
    expect(sortLines([uncosted, costed], sort)).toEqual([costed, uncosted])
})
