import { randomInt, randomUUID } from "node:crypto"
import { readFileSync } from "node:fs"
import path from "node:path"
import pg from "pg"

export function unique(stem: string) {
  return `${stem}${randomUUID().slice(0, 8)}`
}

/** Rate limits count by address, and each pretend person has their own. */
export function newAddress() {
  return `10.${randomInt(256)}.${randomInt(256)}.${randomInt(1, 255)}`
}

export async function call(url: string, headers: object, body?: unknown, method?: string) {
  const reply = await fetch(url, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
    redirect: "manual",
  })
  const text = await reply.text()
  const isJson = reply.headers.get("content-type")?.includes("json")
  return { status: reply.status, headers: reply.headers, body: isJson ? JSON.parse(text) : text }
}

/** The body of a reply that the test takes for granted. */
export async function succeeding(calling: ReturnType<typeof call>) {
  const { status, body } = await calling
  if (status >= 300) throw new Error(`${status}: ${JSON.stringify(body)}`)
  return body
}

const pools = new Map<string, pg.Pool>()

/** Connecting costs far more than most queries do. Some tests crash the database under it. */
function poolAt(connectionString: string) {
  const pool =
    pools.get(connectionString) ??
    new pg.Pool({ connectionString, allowExitOnIdle: true })
      .on("connect", (client) => client.on("error", () => undefined))
      .on("error", () => undefined)
  pools.set(connectionString, pool)
  return pool
}

/** A running shop, as its data folder describes it. */
export class Shop {
  constructor(
    readonly url = process.env.TEST_SHOP_URL!,
    readonly dataDir = process.env.TEST_SHOP_DIR!,
  ) {}

  get secrets() {
    return JSON.parse(readFileSync(path.join(this.dataDir, "secrets.json"), "utf8"))
  }

  get running() {
    return JSON.parse(readFileSync(path.join(this.dataDir, "running.json"), "utf8"))
  }

  get login() {
    return { email: "admin@lantern-pantry.test", password: this.secrets.adminPassword }
  }

  async sql(text: string, values: unknown[] = []) {
    const client = await poolAt(this.running.databaseUrl).connect()
    // Several statements may leave a setting or a transaction behind, so their connection is not used again.
    let isSpent = true
    try {
      const { rows } = await client.query(text, values)
      isSpent = text.includes(";")
      return rows
    } finally {
      client.release(isSpent)
    }
  }

  async health() {
    return (await call(`${this.url}/healthz`, {})).status
  }

  /** Keeps the locks that a statement takes until the client that it gives is ended. */
  async hold(statement: string, values: unknown[] = []) {
    const client = new pg.Client(this.running.databaseUrl).on("error", () => undefined)
    await client.connect()
    await client.query("begin")
    await client.query(statement, values)
    return client
  }

  lockTable(table: string, mode = "exclusive") {
    return this.hold(`lock table ${table} in ${mode} mode`)
  }

  /** An immediate shutdown: no checkpoint, and the next start replays the log. */
  crashDatabase() {
    const record = path.join(this.dataDir, "postgres", "postmaster.pid")
    // An empty record gives NaN, which is refused, where 0 would signal this whole process group.
    process.kill(parseInt(readFileSync(record, "utf8")), "SIGQUIT")
  }

  /** The start command then starts another. */
  killBackend() {
    process.kill(this.running.pids.backend, "SIGKILL")
  }
}

export const shop = new Shop()
