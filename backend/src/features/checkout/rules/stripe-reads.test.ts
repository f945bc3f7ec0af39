import { expect, it } from "vitest"
import { CHECKOUT_LONGEST_MS, isReadDue, NEWS_LONGEST_MS } from "./stripe-reads"

const MINUTE = 60_000
const MONTH = 31 * 24 * 60 * MINUTE

/** The times of the reads, from the last thing that happened. */
function readsOver(ms: number, sweepMs: number, longestMs: number) {
  const reads: number[] = []
  for (let now = sweepMs; now <= ms; now += sweepMs) {
    const unreadMs = now - (reads.at(-1) ?? -Infinity)
    if (isReadDue({ quietMs: now, unreadMs, longestMs })) reads.push(now)
  }
  return reads
}

it.each([1000, MINUTE])("an idle month keeps within the allowance, sweeping every %i ms", (ms) => {
  expect(readsOver(MONTH, ms, NEWS_LONGEST_MS).length).toBeLessThan(3100)
  expect(readsOver(MONTH, ms, CHECKOUT_LONGEST_MS).length).toBeLessThan(800)
})

it("a page is read at each sweep at first, and 10 times in all if it is abandoned", () => {
  const minutes = readsOver(35 * MINUTE, MINUTE, CHECKOUT_LONGEST_MS).map((ms) => ms / MINUTE)
  expect(minutes).toEqual([1, 2, 3, 4, 6, 8, 11, 15, 20, 27])
})
