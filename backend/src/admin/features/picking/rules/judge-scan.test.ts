import { expect, test } from "vitest"
import { readScan } from "#contracts/goods-in/scan"
import { NOT_PICKED } from "#contracts/picking/walk"
import { judgeScan } from "./judge-scan"
import { nextBatches, nextLine, withFewer } from "./picks"
import { readGrams } from "./read-grams"
import { batch, CASE, lineOf, stockOf, UNIT } from "./test-rig"

const TODAY = "2027-01-01"
const GS1 = `(01)0${UNIT}`
const [A, B, OLD] = [
  batch("A1", "2027-02-01"),
  batch("B2", "2027-03-01"),
  batch("X9", "2027-01-02"),
]
const sound = stockOf({
  take: [
    { ...A, units: 2 },
    { ...B, units: 10 },
  ],
  batches: [A, B].map((mark) => ({ ...mark, fault: null })),
})
const mixed = { ...sound, batches: [...sound.batches, { ...OLD, fault: "Out of date." }] }
const took = (units, mark = null) => ({ ...NOT_PICKED, taken: [{ mark, units }] })

function judge(text, lines, more = {}) {
  const shelf = { lines, currentId: undefined, last: null, countsWholeLine: false, today: TODAY }
  return judgeScan(readScan(text, TODAY), { ...shelf, ...more })
}

test.each([
  [UNIT, [[A, 1]]],
  [`0${UNIT}`, [[A, 1]]],
  [
    CASE,
    [
      [A, 2],
      [B, 4],
    ],
  ],
  [`${GS1}(10)b-2`, [[{ ...B, code: "b-2" }, 1]]],
  [`${GS1}(17)270301(30)3`, [[B, 3]]],
  [`(02)${CASE}(37)2(10)B2`, [[B, 12]]],
  [`${GS1}(17)270601(10)NEW`, [[batch("NEW", "2027-06-01"), 1]]],
])("%s records its batch and count", (text, taken) =>
  expect(judge(text, [lineOf({ wanted: 12, stock: sound })]).pick.taken).toEqual(
    taken.map(([mark, units]) => ({ mark, units })),
  ),
)

const recalls = [
  {
    id: "r",
    isOpen: true,
    at: "",
    scope: { by: "batches", batches: [{ code: "R1", date: null }] },
  },
]

test.each([
  ["4006381333931", {}, "Wrong item"],
  ["5012345678901", {}, "Not read"],
  ["(17)270301", {}, "Not read"],
  [UNIT, { pick: took(1) }, "One too many"],
  [CASE, { wanted: 5 }, "Too many"],
  [CASE, { codes: [{ code: UNIT, units: 1 }] }, "That is the case"],
  [UNIT, { isStopped: true }, "Tote 1 is stopped"],
  [`${GS1}(10)X9`, { stock: mixed }, "Do not pack this"],
  [`${GS1}(17)270104`, { stock: sound }, "Do not pack this"],
  [`${GS1}(17)261231`, {}, "Do not pack this"],
  [`${GS1}(10)r1`, { stock: { ...sound, recalls } }, "Do not pack this"],
  [`${GS1}(10)Z`, { stock: { ...sound, isOneBatch: true } }, "Do not pack this"],
])("%s is refused for %j", (text, line, title) =>
  expect(judge(text, [lineOf(line)])).toMatchObject({ is: "refused", title }),
)

test("the picker is asked for the batch only where the barcode cannot settle it", () => {
  expect(judge(UNIT, [lineOf({ stock: mixed })]).is).toBe("whichBatch")
  expect(judge(UNIT, [lineOf({ stock: { ...sound, take: [] } })]).is).toBe("whichBatch")
  expect(judge(`${GS1}(10)Z`, [lineOf({ stock: sound })])).toMatchObject({
    is: "whichBatch",
    code: "Z",
  })
  expect(judge(`${GS1}(10)A1`, [lineOf({ stock: mixed })]).is).toBe("taken")
})

test("a scan goes to the line on the screen, or else to the first tote that can take it", () => {
  const [first, second] = [lineOf({ stock: sound }), lineOf({ id: "b", tote: 2 })]
  expect(judge(UNIT, [first, second]).line.id).toBe("a")
  expect(judge(UNIT, [first, second], { currentId: "b" }).line.id).toBe("b")
  expect(judge(UNIT, [{ ...first, pick: took(1) }, second], { currentId: "a" }).line.id).toBe("b")
  expect(judge(`${GS1}(17)270103`, [first, second]).line.id).toBe("b")
})

test("what was short can be found after all, and one scan can count a whole line", () => {
  const short = lineOf({ pick: { ...NOT_PICKED, short: true } })
  expect(judge(UNIT, [short]).pick).toEqual(took(1))
  expect(judge(UNIT, [lineOf({ wanted: 4 })], { countsWholeLine: true }).pick).toEqual(took(4))
})

test("a label's second barcode gives the batch of the pack just scanned", () => {
  const last = { line: lineOf({ stock: sound }), units: 1 }
  expect(judge("(17)270301", [], { last }).pick).toEqual(took(1, B))
  expect(judge("(17)270102", [], { last }).is).toBe("refused")
})

test("weights on labels add up, and an odd or missing one leaves the line to be weighed", () => {
  const pork = lineOf({ wanted: 2, stepGrams: 500 })
  const { pick } = judge(`${GS1}(3103)000480`, [pork])
  expect(judge(`${GS1}(3103)000510`, [{ ...pork, pick }]).pick.grams).toBe(990)
  expect(judge(UNIT, [{ ...pork, pick }]).pick.grams).toBeNull()
  expect(judge(`${GS1}(3103)002000`, [pork])).toMatchObject({
    pick: { grams: null },
    oddGrams: 2000,
  })
  expect(withFewer(pick, 1)).toEqual(NOT_PICKED)
})

test("the batch shown follows the books, unless the picker has turned to another", () => {
  expect(nextBatches(sound, took(2, A).taken, 1)).toEqual(took(1, B).taken)
  expect(nextBatches(sound, took(1, B).taken, 3)).toEqual(took(3, B).taken)
})

test("the walk goes on from the last tick, and comes back for what was passed over", () => {
  const [a, b, c] = [lineOf(), lineOf({ id: "b", pick: took(1) }), lineOf({ id: "c" })]
  expect(nextLine([a, b, c], "b")).toBe(c)
  expect(nextLine([a, b], "b")).toBe(a)
  const faulty = { ...b, fault: "It has been recalled." }
  expect(nextLine([faulty, a, c], "c")).toBe(faulty)
})

test.each([
  ...[
    "940",
    "940g",
    " 940 G ",
    "0.94",
    ".94",
    "0,94",
    "0.940 kg",
    "９４０",
    "940.2",
    "480 + 0.46",
  ].map((typed) => [typed, 940]),
  ...["1,150", "1.150", "1,150 g", "1,15kg"].map((typed) => [typed, 1150]),
  ["1", 1000],
  ["94", 94],
  ...["", ".", "0", "-940", "2 lb", "9.4.0", "4++5", UNIT].map((typed) => [typed, null]),
])("a weight of %j is %j g", (typed, grams) => expect(readGrams(typed, 1000)).toBe(grams))
