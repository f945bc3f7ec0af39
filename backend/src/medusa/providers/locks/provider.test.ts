import fc from "fast-check"
import { afterEach, expect, it, vi } from "vitest"
import { OrderedLocks } from "./provider"

const logger = { error: vi.fn() }
const newLocks = () => new OrderedLocks({ logger }, {})
const never = () => new Promise(() => undefined)

afterEach(() => void vi.useRealTimers())

it("lets every job through, alone with its keys, whatever order they are named in", () => {
  const jobs = fc.array(fc.array(fc.constantFrom("rice", "soy", "tea", "tofu")), { maxLength: 12 })
  return fc.assert(
    fc.asyncProperty(jobs, fc.scheduler(), async (keyLists, scheduler) => {
      const [locks, held] = [newLocks(), new Set()]
      const all = keyLists.map((keys) =>
        locks.execute(keys, async () => {
          expect(keys.filter((key) => held.has(key))).toEqual([])
          for (const key of keys) held.add(key)
          await scheduler.schedule(Promise.resolve())
          for (const key of keys) held.delete(key)
          return keys
        }),
      )
      expect(await scheduler.waitFor(Promise.all(all))).toEqual(keyLists)
    }),
    { seed: 13 },
  )
})

it("gives back the keys that it has taken when it times out on another", async () => {
  vi.useFakeTimers()
  const locks = newLocks()
  void locks.execute("soy", never)
  const waiting = locks.execute(["soy", "rice"], never, { timeout: 2 }).catch(String)
  await vi.advanceTimersByTimeAsync(2000)
  expect(await waiting).toContain("Timed-out")
  await expect(locks.acquire("rice")).resolves.toBeUndefined()
})

it("gives back the keys of a job that fails", async () => {
  const locks = newLocks()
  const failing = locks.execute(["soy", "rice"], () => Promise.reject(new Error("No database")))
  await expect(failing).rejects.toThrow("No database")
  await expect(locks.acquire(["rice", "soy"])).resolves.toBeUndefined()
})

it("ends the process for a job that never ends, and not for one that does", async () => {
  vi.useFakeTimers()
  const exit = vi.spyOn(process, "exit").mockReturnValue(undefined)
  const locks = newLocks()
  await locks.execute("rice", async () => undefined)
  await vi.advanceTimersByTimeAsync(10 * 60_000)
  expect(exit).not.toHaveBeenCalled()
  void locks.execute("rice", never)
  await vi.advanceTimersByTimeAsync(5 * 60_000)
  expect(exit).toHaveBeenCalledExactlyOnceWith(1)
})
