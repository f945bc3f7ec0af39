import fc from "fast-check"
import { expect, it } from "vitest"
import { Backlog } from "./backlog"

it("reads what is asked for while a long job is held up, and a later change too", async () => {
  const done: string[] = []
  const backlog = new Backlog<"all">(async (changed) => {
    if (changed.has("a")) await new Promise(() => undefined)
    done.push(...changed.keys())
  }, 2)
  backlog.add(["a", "b", "c", "d"], "all")
  void backlog.clearAll()
  await backlog.clear(["d", "unchanged"])
  expect(done).toEqual(["d"])

  backlog.add(["e"], "all")
  void backlog.clearAll()
  await expect.poll(() => done).toEqual(["d", "e"])
})

it("shows each caller every change made before it asked, whatever fails or overtakes", async () => {
  const IDS = ["a", "b", "c", "d"]
  const action = fc.record({
    kind: fc.constantFrom("change", "change", "some", "all"),
    ids: fc.subarray(IDS),
    part: fc.constantFrom("price", "stock"),
  })
  const failures = fc.infiniteStream(fc.constantFrom(false, false, false, true))
  await fc.assert(
    fc.asyncProperty(
      fc.scheduler(),
      fc.array(action, { minLength: 12, maxLength: 20 }),
      failures,
      async (scheduler, actions, fails) => {
        const [stored, held] = [new Map<string, number>(), new Map<string, number>()]
        let isFlaky = true
        const backlog = new Backlog<string>(async (changed) => {
          const keys = [...changed].flatMap(([id, parts]) => [...parts].map((part) => id + part))
          const read = new Map(stored)
          await scheduler.schedule(Promise.resolve())
          if (isFlaky && fails.next().value) throw new Error("The database is away")
          for (const key of keys) held.set(key, read.get(key) ?? 0)
        }, 2)
        const missed: string[] = []
        const calls = actions.map(async ({ kind, ids, part }) => {
          await scheduler.schedule(Promise.resolve())
          if (kind === "change") {
            for (const id of ids) stored.set(id + part, (stored.get(id + part) ?? 0) + 1)
            return backlog.add(ids, part)
          }
          const owed = [...stored].filter(([key]) => kind === "all" || ids.includes(key[0]))
          await (kind === "all" ? backlog.clearAll() : backlog.clear(ids))
          for (const [key, least] of owed) if ((held.get(key) ?? 0) < least) missed.push(key)
        })
        await scheduler.waitFor(Promise.allSettled(calls))
        await scheduler.waitIdle()
        isFlaky = false
        await scheduler.waitFor(backlog.clearAll())
        expect([missed, held, backlog.isEmpty()]).toEqual([[], stored, true])
      },
    ),
    { seed: 22, numRuns: 300 },
  )
})
