import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import * as fs from "node:fs/promises"
import pg from "pg"
import { describe, expect, it, vi } from "vitest"
import {
  expectKept,
  folder,
  open,
  password,
  pidFileOf,
  pidIn,
  query,
  save,
  setUpClusters,
  shop,
} from "./test-rig"

setUpClusters()

/** From another process, which is then gone and so cannot start the server again. */
function abandoned(dataDir: string) {
  const script = `
    import { openDatabase } from ${JSON.stringify(new URL("open-database.ts", import.meta.url))}
    const [, dataDir, password] = process.argv
    console.log((await openDatabase({ dataDir, password, report() {}, durable: false })).url)
    process.exit()`
  const args = ["--import=tsx", "--input-type=module", "--eval", script, dataDir, password]
  return { url: execFileSync(process.execPath, args).toString().trim() }
}

describe("recovery", () => {
  it("starts a server that has died again, at the same address", async () => {
    const database = await open(shop)
    await save(database, "revived")
    const pidFile = await pidFileOf(database)
    const pid = await pidIn(pidFile)
    process.kill(pid, "SIGKILL")
    await vi.waitFor(async () => {
      expect(await pidIn(pidFile)).not.toBe(pid)
      await expectKept(database, "revived")
    }, 50_000)
  })

  it("replaces a server that a killed start left running", async () => {
    const first = abandoned(shop)
    await save(first, "left_running")
    await expectKept(await open(shop), "left_running")
    await expect(query(first.url, "SELECT")).rejects.toThrow()
  })

  it("outlasts the busy backend of a killed server", async () => {
    const first = abandoned(shop)
    await save(first, "killed")
    const client = new pg.Client(first.url).on("error", () => {})
    await client.connect()
    const busy = "DO $$ BEGIN RAISE NOTICE 'busy'; FOR n IN 1..2e9 LOOP END LOOP; END $$"
    client.query(busy).catch(() => {})
    await once(client, "notice")
    process.kill(await pidIn(await pidFileOf(first)), "SIGKILL")
    await client.end()

    await expectKept(await open(shop), "killed")
  })

  it("leaves alone another cluster's server that now has the old pid", async () => {
    const first = await open(shop)
    await save(first, "reused_pid")
    const pidFile = await pidFileOf(first)
    const stale = await fs.readFile(pidFile, "utf8")
    await first.stop()
    const other = await open(await folder("neighbour"))
    await fs.writeFile(pidFile, stale.replace(/\d+/, `${await pidIn(await pidFileOf(other))}`))

    await expectKept(await open(shop), "reused_pid")
    await save(other, "still_running")
  })

  it("starts afresh after a kill in the middle of initdb", async () => {
    const dataDir = await folder("interrupted")
    const script = `
      import { readdirSync } from "node:fs"
      import { openDatabase } from ${JSON.stringify(new URL("open-database.ts", import.meta.url))}
      const dataDir = process.argv[1]
      openDatabase({ dataDir, password: "another", report() {}, durable: false })
      setInterval(() => {
        const names = readdirSync(dataDir, { recursive: true })
        if (names.some((name) => /PG_VERSION|pending$/.test(name))) process.kill(0, "SIGKILL")
      }, 5)`
    const args = ["--import=tsx", "--input-type=module", "--eval", script, dataDir]
    const child = spawn(process.execPath, args, { detached: true, stdio: "inherit" })
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"])
    expect((await fs.readdir(dataDir)).join()).toMatch(/unfinished|pending/)

    await save(await open(dataDir), "fresh")
    expect((await fs.readdir(dataDir)).join()).not.toMatch(/unfinished|pending/)
  })
})
