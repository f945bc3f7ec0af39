import { expect, test } from "vitest"
import { affectedBy } from "./affected-line"

const batch = (code: string, units: number) => ({ code, date: null, units })
const scope = { by: "batches" as const, batches: [{ code: "BAD", date: null }] }
const line = { orderedOn: "2027-02-01", sent: 0, unsent: 0, sentFrom: [], unsentFrom: [] }

test.each([
  [
    "some were sent from it",
    { sent: 3, sentFrom: [batch("BAD", 1), batch("GOOD", 2)] },
    {
      units: 1,
      stopped: false,
      certainty: "sure",
      batches: "Batch BAD",
      sentByBatch: { "Batch BAD": 1 },
    },
  ],
  [
    "nobody knows what was sent",
    { sent: 3, sentFrom: [batch("GOOD", 1)] },
    {
      units: 2,
      stopped: false,
      certainty: "maybe",
      batches: "No batch or date",
      sentByBatch: { "No batch or date": 2 },
    },
  ],
  [
    "it waits to be picked",
    { unsent: 2, unsentFrom: [batch("BAD", 2)] },
    { units: 0, stopped: true, certainty: "sure", batches: "Batch BAD", sentByBatch: {} },
  ],
  ["all came from another batch", { sent: 2, sentFrom: [batch("GOOD", 2)] }, null],
  ["it was cancelled", {}, null],
])("a recalled batch, where %s", (_name, facts, expected) => {
  expect(affectedBy(scope, "", { ...line, ...facts })).toEqual(expected)
})

test("a first day leaves out only guesses", () => {
  const known = { ...line, sent: 1, sentFrom: [batch("BAD", 1)] }
  expect(affectedBy(scope, "2027-02-02", { ...line, sent: 1 })).toBeNull()
  expect(affectedBy(scope, "2027-02-02", known)?.certainty).toBe("sure")
})

test("a range of order dates includes both its ends, and stops whatever is still to send", () => {
  const sold = { by: "sold" as const, from: "2027-02-01", to: "2027-02-03" }
  const on = (orderedOn: string, facts: object) =>
    affectedBy(sold, "", { ...line, ...facts, orderedOn }) !== null
  const days = ["2027-01-31", "2027-02-01", "2027-02-03", "2027-02-04"]
  expect(days.map((day) => on(day, { sent: 1 }))).toEqual([false, true, true, false])
  expect(on("2027-02-04", { unsent: 1 })).toBe(true)
})
