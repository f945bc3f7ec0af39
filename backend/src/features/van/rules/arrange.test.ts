import fc from "fast-check"
import { expect, test } from "vitest"
import { moveAfter } from "#contracts/van/move-after"
import { arrange } from "./arrange"

const stop = (slotId: string, postcode: string, position: number | null = null) => ({
  ...{ slotId, postcode, position, number: postcode },
})
const route = (stops) => arrange(stops).map(({ postcode }) => postcode)

test("stops go by slot, and then by postcode as a person would count", () => {
  const stops = [stop("T14", "M1 1AA"), stop("T10", "M13 9PL"), stop("T10", "M2 1AA")]
  expect(route(stops)).toEqual(["M2 1AA", "M13 9PL", "M1 1AA"])
})

test("a later booking goes beside its neighbour, or after the slots before it", () => {
  const placed = [stop("T10", "M9", 1), stop("T10", "M3", 2), stop("T18", "M5", 3)]
  const booked = [stop("T10", "M10"), stop("T10", "M2"), stop("T14", "M1"), stop("T08", "M7")]
  expect(route([...booked, ...placed])).toEqual(["M7", "M9", "M10", "M2", "M3", "M1", "M5"])
})

test("however stops are booked and moved, none is lost and staff's order is kept", () => {
  const step = fc.record({
    slotId: fc.constantFrom("T10", "T14", "T18"),
    district: fc.nat(20),
    move: fc.option(fc.tuple(fc.nat(), fc.nat())),
  })
  fc.assert(
    fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
      let stops = []
      for (const [index, { slotId, district, move }] of steps.entries()) {
        const id = String(index)
        const placed = stops.filter(({ position }) => position !== null)
        stops = arrange([{ ...stop(slotId, `M${district}`), id, number: id }, ...stops])
        expect(stops.filter(({ position }) => position !== null)).toEqual(placed)
        if (move) {
          const [moved, after] = move.map((pick) => stops[pick % stops.length].id)
          const ids = moveAfter(stops, moved, after).map((one) => one.id)
          if (moved !== after) expect(ids.indexOf(moved)).toBe(ids.indexOf(after) + 1)
          stops = moveAfter(stops, moved, after).map((one, position) => ({ ...one, position }))
        }
        expect(new Set(stops.map((one) => one.id)).size).toBe(index + 1)
      }
    }),
    { seed: 18 },
  )
})
