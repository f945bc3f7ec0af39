import { expect, test } from "vitest"
import { sortWork } from "./sort-work"

const FRIDAY = "2026-07-10"
const timing = {
  dispatchDays: [1, 2, 3, 4, 5],
  cutOff: "14:00",
  days: { least: 1, most: 1 },
  saturdays: false,
}

function open(
  id: number,
  { day = "", at = "10:00", stage = "waiting", pickerId = null, ...sending } = {},
) {
  return {
    ...{ id: `${id}`, displayId: id, stage, pickerId, addsTo: sending.goesWith ?? null },
    slot: day ? { day, from: at } : null,
    sending: stage && {
      goesWith: null,
      from: `${FRIDAY}T07:00:00Z`,
      timing,
      isCold: false,
      ...sending,
    },
  }
}

function sorted(orders, today = FRIDAY) {
  return sortWork(orders, { today, closedDays: [] }).map(({ first, view, due }) =>
    [first.id, view, due.day.slice(8), due.isOverdue && "overdue"].filter(Boolean).join(" "),
  )
}

test("the overdue come first, then slots by their time, then couriers' orders", () => {
  expect(
    sorted([
      open(1, { day: "2026-07-11" }),
      open(2, { from: "2026-07-09T15:00:00Z" }),
      open(3, { day: FRIDAY, at: "18:00" }),
      open(4, { day: FRIDAY }),
      open(5, { from: "2026-07-09T09:00:00Z" }),
      open(6, { day: "2026-07-08" }),
    ]),
  ).toEqual([
    "6 today 08 overdue",
    "5 today 09 overdue",
    "4 today 10",
    "3 today 10",
    "2 today 10",
    "1 later 11",
  ])
})

test("cold goods by courier are not due before a weekend, even if only an addition has them", () => {
  const orders = [open(1, { isCold: true }), open(2), open(3, { goesWith: "2", isCold: true })]
  expect(sorted(orders)).toEqual(["1 later 13", "2 later 13"])
  expect(sorted(orders, "2026-07-13")).toEqual(["1 today 13", "2 today 13"])
})

test("a held order waits last under Later, unless its slot has come", () => {
  const orders = [
    open(1, { stage: "held" }),
    open(2, { stage: "held", day: FRIDAY }),
    open(3, { day: "2026-07-20" }),
  ]
  expect(sorted(orders)).toEqual(["2 today 10", "3 later 20", "1 later 10"])
})

test("an order is packed once its additions are, and is being picked while it is in a tote, even if cancelled", () => {
  const withAddition = (stage) =>
    sorted([open(1, { stage: "packed" }), open(2, { stage, goesWith: "1" })])
  expect(["waiting", "packed", "held"].flatMap(withAddition)).toEqual([
    "1 today 10",
    "1 packed 10",
    "1 packed 10",
  ])
  expect(sorted([open(1, { stage: null, pickerId: "mei" })])).toEqual(["1 picking 10"])
})
