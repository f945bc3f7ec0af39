import * as fs from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"
import pg from "pg"
import { afterAll, afterEach, beforeAll, expect, vi } from "vitest"
import { Failure } from "../failure"
import { openDatabase, removeCluster, type Database } from "./open-database"

export const password = `s3cret p@ss/'"#%`
const folders: string[] = []
let opened: Database[] = []
export let reports: string[] = []
export let root: string
export let shop: string

export async function folder(name: string, mode = 0o711) {
  const path = join(root, name)
  await fs.mkdir(path)
  await fs.chmod(path, mode)
  folders.push(path)
  return path
}

export async function open(dataDir: string, overrides = {}) {
  const report = (message: string) => reports.push(message)
  const options = { databaseUrl: undefined, dataDir, password, report, durable: false }
  const database = await openDatabase({ ...options, ...overrides })
  opened.push(database)
  return database
}

export async function query(url: string, sql: string) {
  const client = new pg.Client(url)
  try {
    await client.connect()
    return (await client.query(sql)).rows
  } finally {
    await client.end()
  }
}

export async function failureOf(opening: Promise<unknown>) {
  const error = await opening.catch((error) => error)
  expect(error).toBeInstanceOf(Failure)
  expect((error as Failure).message).not.toMatch(/s3cret|\n/)
  return (error as Failure).message
}

export const save = ({ url }: Database, table: string) =>
  query(url, `CREATE TABLE ${table} AS SELECT 1 n`)
export const expectKept = async ({ url }: Database, table: string) =>
  expect(await query(url, `TABLE ${table}`)).toEqual([{ n: 1 }])
export const clusterOf = async ({ url }: Database): Promise<string> =>
  (await query(url, "SHOW data_directory"))[0].data_directory
export const pidFileOf = async (database: Database) =>
  join(await clusterOf(database), "postmaster.pid")
export const pidIn = async (pidFile: string) => parseInt(await fs.readFile(pidFile, "utf8"))

/** Gives a test file a cluster at `shop`, and clears up after it. */
export function setUpClusters() {
  // Long enough for a machine that has to install PostgreSQL first.
  vi.setConfig({ hookTimeout: 300_000 })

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
    for (const path of folders.splice(0)) await removeCluster(path)
    await fs.rm(root, { recursive: true })
  })
}
