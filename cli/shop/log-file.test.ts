import {
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs"
import { tmpdir } from "node:os"
import path from "node:path"
import { expect, onTestFinished, test, vi } from "vitest"
import { keepLogShort } from "./log-file"

test("a log that grows long is set aside while its process goes on writing", () => {
  vi.useFakeTimers()
  const folder = mkdtempSync(path.join(tmpdir(), "log-"))
  const log = path.join(folder, "server.log")
  const [output, long] = [openSync(log, "a", 0o600), 21 * 1024 * 1024]
  const stop = keepLogShort(log)
  onTestFinished(() => {
    stop()
    closeSync(output)
    rmSync(folder, { recursive: true })
    vi.useRealTimers()
  })
  writeSync(output, Buffer.alloc(long))
  vi.advanceTimersByTime(60_000)
  writeSync(output, "next")
  expect([readFileSync(log, "utf8"), statSync(`${log}.previous`).size]).toEqual(["next", long])
})
