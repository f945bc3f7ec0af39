import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import path from "node:path"
import { expect, it, onTestFinished } from "vitest"
import { isRunning } from "../programs/is-running"
import { Service } from "./child"

function serviceRunning(source: string) {
  const cwd = mkdtempSync(path.join(tmpdir(), "service-"))
  const file = path.join(cwd, "server.cjs")
  writeFileSync(file, source)
  const state = { pids: [] as number[], diskIsFull: false }
  const program = { name: "The server", file, cwd, env: {}, log: path.join(cwd, "log") }
  const service = new Service(program, new AbortController().signal, (pid) => {
    state.pids.push(pid!)
    if (state.diskIsFull) throw new Error("ENOSPC: no space left on device")
  })
  onTestFinished(async () => {
    await service.stop()
    rmSync(cwd, { recursive: true })
  })
  return { service, state }
}

it("keeps to one process through a full disk, and stops it", async () => {
  const { service, state } = serviceRunning(
    'process.send({ type: "ready" }); setInterval(Date, 1e3)',
  )
  const timeout = 30_000
  await service.start()
  state.diskIsFull = true
  process.kill(state.pids[0], "SIGKILL")
  await expect.poll(() => state.pids.length, { timeout }).toBeGreaterThan(2)
  state.diskIsFull = false
  const failed = [...state.pids]
  await expect.poll(() => state.pids.length, { timeout }).toBeGreaterThan(failed.length)
  expect(state.pids.filter(isRunning)).toEqual([state.pids.at(-1)])
  await service.stop()
  expect(state.pids.filter(isRunning)).toEqual([])
})

it("quotes the log of a program that ends before it is ready", async () => {
  const { service } = serviceRunning('console.log("No such table"); process.exit(1)')
  await expect(service.start()).rejects.toThrow(/No such table[^]+The server did not start/)
})
