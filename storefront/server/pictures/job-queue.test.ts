import { expect, test } from "vitest"
import { JobQueue } from "./job-queue"

test("keeps to its limit, and starts idle jobs last and alone", async () => {
  const queue = new JobQueue(2)
  const started = []
  let running = 0
  const job = (name) => async () => {
    started.push(`${name}:${++running}`)
    await new Promise(setImmediate)
    running--
  }
  await Promise.all([
    queue.run(job("a")),
    queue.runWhenIdle(job("x")),
    queue.runWhenIdle(job("y")),
    queue.run(job("b")),
    queue.run(job("c")),
  ])
  expect(started).toEqual(["a:1", "b:2", "c:2", "x:1", "y:1"])
})

test("carries on after a job fails", async () => {
  const queue = new JobQueue(1)
  await expect(queue.run(() => Promise.reject(new Error("broken")))).rejects.toThrow("broken")
  expect(await queue.run(async () => "done")).toBe("done")
})
