import { once } from "node:events"
import { existsSync } from "node:fs"
import * as fs from "node:fs/promises"
import { createServer, type AddressInfo } from "node:net"
import { dirname, join } from "node:path"
import { describe, expect, it, vi } from "vitest"
import { freePort } from "../programs/free-port"
import { isRoot } from "../programs/run"
import { removeCluster } from "./open-database"
import {
  clusterOf,
  expectKept,
  failureOf,
  folder,
  open,
  pidFileOf,
  query,
  reports,
  root,
  save,
  setUpClusters,
  shop,
} from "./test-rig"

setUpClusters()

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
