import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync } from "node:fs"
import * as fs from "node:fs/promises"
import { createServer, type AddressInfo } from "node:net"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import pg from "pg"
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest"
import { Failure } from "../failure"
import { freePort } from "../programs/free-port"
import { isRoot } from "../programs/run"
import { openDatabase, removeCluster, type Database } from "./open-database"

// Long enough for a machine that has to install PostgreSQL first.
vi.setConfig({ testTimeout: 60_000, hookTimeout: 300_000 })

const password = `s3cret p@ss/'"#%`
const folders: string[] = []
let opened: Database[] = []
let reports: string[] = []
let root: string
let shop: string

async function folder(name: string, mode = 0o711) {
  const path = join(root, name)
  await fs.mkdir(path)
  await fs.chmod(path, mode)
  folders.push(path)
  return path
}

async function open(dataDir: string, overrides = {}) {
  const report = (message: string) => reports.push(message)
  const options = { databaseUrl: undefined, dataDir, password, report, durable: false }
  const database = await openDatabase({ ...options, ...overrides })
  opened.push(database)
  return database
}

async function query(url: string, sql: string) {
  const client = new pg.Client(url)
  try {
    await client.connect()
    return (await client.query(sql)).rows
  } finally {
    await client.end()
  }
}

async function failureOf(opening: Promise<unknown>) {
  const error = await opening.catch((error) => error)
  expect(error).toBeInstanceOf(Failure)
  expect((error as Failure).message).not.toMatch(/s3cret|\n/)
  return (error as Failure).message
}

const save = ({ url }: Database, table: string) => query(url, `CREATE TABLE ${table} AS SELECT 1 n`)
const expectKept = async ({ url }: Database, table: string) =>
  expect(await query(url, `TABLE ${table}`)).toEqual([{ n: 1 }])
const clusterOf = async ({ url }: Database): Promise<string> =>
  (await query(url, "SHOW data_directory"))[0].data_directory
const pidFileOf = async (database: Database) => join(await clusterOf(database), "postmaster.pid")
const pidIn = async (pidFile: string) => parseInt(await fs.readFile(pidFile, "utf8"))

beforeAll(async () => {
  root = await fs.realpath(await fs.mkdtemp(join(tmpdir(), "database-test-")))
  await fs.chmod(root, 0o711)
  shop = await folder(`Mei's "shop" $HOME 店`)
  await (await open(shop)).stop()
})

afterEach(async () => {
  await Promise.all(opened.map((database) => database.stop()))
  opened = []
  reports = []
})

afterAll(async () => {
  for (const path of folders) await removeCluster(path)
  await fs.rm(root, { recursive: true })
})

describe("the private cluster", () => {
  it("is a UTF-8 database on loopback alone, in a path with spaces and quotes", async () => {
    const { url } = await open(shop)
    const rows = await query(url, "SELECT name, setting FROM pg_settings")
    expect(Object.fromEntries(rows.map((row) => [row.name, row.setting]))).toMatchObject({
      server_encoding: "UTF8",
      listen_addresses: "127.0.0.1",
      unix_socket_directories: "",
      jit: "off",
      fsync: "off",
    })
    expect(await query(url, "SELECT DISTINCT auth_method FROM pg_hba_file_rules")).toEqual([
      { auth_method: "scram-sha-256" },
    ])
  })

  it("knows letter case beyond ASCII", async () => {
    const { url } = await open(shop)
    expect(await query(url, "SELECT lower('PHỞ') lower")).toEqual([{ lower: "phở" }])
  })

  it("has shut down cleanly when stop returns, and keeps its data", async () => {
    const first = await open(shop)
    await save(first, "restart")
    const pidFile = await pidFileOf(first)
    await first.stop()
    expect(existsSync(pidFile)).toBe(false)

    const second = await open(shop, { durable: true })
    await expectKept(second, "restart")
    expect(await query(second.url, "SHOW fsync")).toEqual([{ fsync: "on" }])
  })

  it("refuses a wrong password", async () => {
    const message = await failureOf(open(shop, { password: "s3cret-but-wrong" }))
    expect(message).toMatch(/password authentication failed/)
  })

  it("quotes the reason for a failed start", async () => {
    const database = await open(shop)
    const settings = join(await clusterOf(database), "postgresql.auto.conf")
    await database.stop()
    await fs.writeFile(settings, "shared_preload_libraries = absent\n")
    const message = await failureOf(open(shop)).finally(() => fs.writeFile(settings, ""))
    expect(message).toMatch(/did not start \(could not access file "absent".*postgres\.log/)
  })

  it("names the version that an existing cluster needs", async () => {
    const dataDir = await folder("other version")
    await fs.mkdir(join(dataDir, "postgres"))
    await fs.writeFile(join(dataDir, "postgres/PG_VERSION"), "99\n")
    // With only `id` on PATH, nothing can be installed.
    await fs.symlink("/usr/bin/id", join(dataDir, "id"))
    vi.stubEnv("PATH", dataDir)
    const message = await failureOf(open(dataDir)).finally(() => vi.unstubAllEnvs())
    expect(message).toMatch(/made by PostgreSQL 99.* with: .*99/)
  })
})

describe("recovery", () => {
  it("replaces a server that a killed start left running", async () => {
    const first = await open(shop)
    await save(first, "left_running")
    await expectKept(await open(shop), "left_running")
    await expect(query(first.url, "SELECT")).rejects.toThrow()
  })

  it("outlasts the busy backend of a killed server", async () => {
    const first = await open(shop)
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

describe.runIf(isRoot())("as root, in a folder that PostgreSQL's user cannot reach", () => {
  it("keeps the cluster elsewhere, for that folder alone and wherever it moves", async () => {
    const dataDir = await folder("closed", 0o700)
    const first = await open(dataDir)
    await save(first, "outside")
    const cluster = await clusterOf(first)
    expect(cluster).toMatch(/^\/var\/lib\/lantern-pantry\//)
    expect((await fs.stat(dataDir)).mode & 0o777).toBe(0o700)

    const copy = await folder("copy")
    await fs.cp(dataDir, copy, { recursive: true })
    expect(await failureOf(open(copy))).toMatch(/is a copy of/)
    await removeCluster(copy)
    await expectKept(first, "outside")
    await first.stop()

    const moved = await folder("moved")
    await fs.rename(dataDir, moved)
    await expectKept(await open(moved), "outside")
    expect(reports).toEqual([expect.stringContaining(cluster), expect.stringContaining(cluster)])

    await removeCluster(moved)
    expect(existsSync(dirname(cluster))).toBe(false)
  })

  it("takes the data along when the folder goes out of reach", async () => {
    const dataDir = await folder("closed later")
    await save(await open(dataDir), "taken_along")
    await fs.chmod(dataDir, 0o700)
    await expectKept(await open(dataDir), "taken_along")
    expect(existsSync(join(dataDir, "postgres"))).toBe(false)
  })
})

describe("the record of an outside cluster", () => {
  it.each([
    ["has gone missing", "/var/lib/lantern-pantry/0000000000000000", /database is missing/],
    ["is not one of ours", "elsewhere", /is damaged/],
  ])("fails when the cluster %s", async (name, home, expected) => {
    const record = join(await folder(name), "postgres-location")
    await fs.writeFile(record, `${home}\n`)
    expect(await failureOf(open(dirname(record))).finally(() => fs.rm(record))).toMatch(expected)
  })
})

describe("DATABASE_URL", () => {
  const failureWith = (databaseUrl: string) => failureOf(open(root, { databaseUrl }))

  it("is used as given, and is not stopped", async () => {
    const { url } = await open(shop)
    const database = await open(root, { databaseUrl: url })
    await database.stop()
    expect(database.url).toBe(url)
    await save(database, "given")
  })

  it.each([
    "s3cret",
    "mysql://shop:s3cret@127.0.0.1/shop",
    "postgres://shop:s3cret@127.0.0.1:port/shop",
    "postgres://shop:1/s3cret@127.0.0.1/shop",
  ])("rejects %s", async (url) => {
    expect(await failureWith(url)).toMatch(/not a valid PostgreSQL address/)
  })

  it("says when nothing listens", async () => {
    const url = `postgres://shop:s3cret@127.0.0.1:${await freePort()}/shop`
    expect(await failureWith(url)).toMatch(/No database can be reached at 127\.0\.0\.1:\d+/)
  })

  it("gives up on a server that never answers", async () => {
    const server = createServer((socket) => socket.resume()).listen(0, "127.0.0.1")
    await once(server, "listening")
    const url = `postgres://shop:s3cret@127.0.0.1:${(server.address() as AddressInfo).port}/shop`
    expect(await failureWith(url).finally(() => server.close())).toMatch(/did not answer/)
  })

  it("tells apart a bad login, a missing database and a wrong encoding", async () => {
    const { url } = await open(shop)
    await query(url, "CREATE DATABASE ascii ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
    const changed = (parts: Partial<URL>) => Object.assign(new URL(url), parts).href
    expect(await failureWith(changed({ password: "s3cret" }))).toMatch(/refused the login/)
    expect(await failureWith(changed({ password: "" }))).toMatch(/refused the login/)
    expect(await failureWith(changed({ pathname: "absent" }))).toMatch(/no database "absent"/)
    expect(await failureWith(changed({ pathname: "ascii" }))).toMatch(/SQL_ASCII.*needs UTF-8/)
  })
})
