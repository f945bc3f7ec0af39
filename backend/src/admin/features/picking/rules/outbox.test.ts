import fc from "fast-check"
import { expect, test } from "vitest"
import { unitsTaken } from "#contracts/picking/rules"
import { NOT_PICKED } from "#contracts/picking/walk"
import {
  accepted,
  NOTHING_KEPT,
  receive,
  sending,
  tick,
  ticksToSend,
  totesOf,
  undo,
} from "./outbox"
import { isSamePick } from "./picks"
import { lineOf, toteOf } from "./test-rig"

const took = (units) => ({
  pick: { ...NOT_PICKED, taken: [{ mark: null, units }] },
  substitute: null,
})
const unitsOf = (kept) => unitsTaken(totesOf(kept)[0].lines[0].pick.taken)
const walkOf = (line, more = {}) => ({ totes: [toteOf([line], more)], gone: [] })
const fresh = () => receive(NOTHING_KEPT, walkOf(lineOf()), [])

/** Keeps a tick by the shop's rule: a higher version, or the very same tick again. */
class Shop {
  line = lineOf()

  save(ticks) {
    return ticks.filter(({ version, pick }) => {
      const isRepeat = version === this.line.version && isSamePick(pick, this.line.pick)
      if (version <= this.line.version) return isRepeat
      this.line = { ...this.line, version, pick }
      return true
    })
  }

  sync(kept) {
    const ticks = ticksToSend(kept)
    return receive(accepted(sending(kept, ticks), this.save(ticks)), walkOf(this.line), ["order"])
  }
}

test("whatever is lost or late, the shop ends with what the phone shows, and nothing is taken for a clash", () => {
  const moves = fc.constantFrom("tick", "undo", "send", "arrive", "answer", "lose", "ask", "hear")
  fc.assert(
    fc.property(fc.array(moves, { maxLength: 60, size: "max" }), (moves) => {
      const [shop, counts, requests, answers, walks] = [new Shop(), [0], [], [], []]
      let kept = fresh()
      for (const move of moves) {
        if (move === "tick") kept = tick(kept, "a", took(counts.push(counts.length) - 1))
        if (move === "undo" && counts.length > 1) [kept] = [undo(kept), counts.pop()]
        if (move === "send") kept = sending(kept, requests[requests.push(ticksToSend(kept)) - 1])
        if (move === "arrive") answers.push(shop.save(requests.pop() ?? []))
        if (move === "answer") kept = accepted(kept, answers.shift() ?? [])
        if (move === "lose") answers.pop()
        if (move === "ask") walks.push(walkOf(shop.line))
        if (move === "hear" && walks.length > 0) kept = receive(kept, walks.shift(), ["order"])
        expect(unitsOf(kept)).toBe(counts.at(-1))
      }
      kept = shop.sync(shop.sync(kept))
      for (const late of requests) shop.save(late)
      expect([kept.unsent, kept.news]).toEqual([{}, []])
      expect(unitsTaken(shop.line.pick.taken)).toBe(counts.at(-1))
    }),
    { seed: 19, numRuns: 1000 },
  )
})

test("a phone that was out of signal never writes over another's tick, however many it has made", () => {
  const shop = new Shop()
  shop.sync(tick(fresh(), "a", took(1)))
  const late = shop.sync(tick(tick(fresh(), "a", took(2)), "a", took(3)))
  expect([unitsTaken(shop.line.pick.taken), unitsOf(late), late.steps]).toEqual([1, 1, []])
  expect(late.news).toMatchObject([{ is: "clash", mine: took(3) }])
  shop.sync(tick(late, "a", late.news[0].mine))
  expect(unitsTaken(shop.line.pick.taken)).toBe(3)
})

test("unsent ticks are dropped only with news of what is in the tote", () => {
  const kept = tick(fresh(), "a", took(1))
  const gone = [{ id: "order", fate: "taken", message: "Mei has it." }]
  const after = (walk, had = ["order"]) => receive(kept, walk, had)
  expect(after({ totes: [], gone })).toMatchObject({
    totes: [],
    news: [{ is: "gone", unsentIds: ["a"], tote: { lines: [took(1)] } }],
  })
  expect(after(walkOf(lineOf(), { round: "2" })).news).toMatchObject([{ is: "note" }])
  expect(after(walkOf(lineOf({ id: "b" }))).news).toMatchObject([
    { is: "removed", lines: [took(1)] },
  ])
  expect(unitsOf(after({ totes: [toteOf([], { stop: { kind: "over" } })], gone: [] }))).toBe(1)
  // That reply was asked for before the tote was taken.
  expect(after({ totes: [], gone: [] }, [])).toEqual(kept)
})
