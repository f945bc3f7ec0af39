import pg from "pg"
import { Failure } from "../failure"

const TIMEOUT_MS = 4000

// An @ beyond the host means an unescaped password, part of which would be quoted as the host.
const POSTGRES_URL = /^postgres(ql)?:\/\/[^/?#]+([/?][^@#]*)?$|^postgres(ql)?:\/\/\/[^@#]*$/

const UNREACHABLE = /^E(CONNREFUSED|HOSTUNREACH|NETUNREACH|ADDRNOTAVAIL|TIMEDOUT|NOENT)$/

/** Fails with a sentence of its own for each way in which DATABASE_URL can be wrong. */
export async function checkDatabaseUrl(url: string): Promise<void> {
  const client = clientFor(url)
  let encoding: string
  try {
    await client.connect()
    const { rows } = await client.query<{ server_encoding: string }>("SHOW server_encoding")
    encoding = rows[0]?.server_encoding ?? "unknown"
  } catch (error) {
    throw new Failure(explain(error as NodeJS.ErrnoException, client))
  } finally {
    await client.end()
  }
  if (encoding !== "UTF8") {
    throw new Failure(
      `The database "${client.database}" in DATABASE_URL is encoded as ${encoding} and the shop needs UTF-8, so use one made with: createdb --encoding=UTF8 --template=template0 NAME`,
    )
  }
}

function clientFor(url: string): pg.Client {
  const invalid = new Failure(
    "DATABASE_URL is not a valid PostgreSQL address, so write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE with any special characters percent-encoded.",
  )
  if (!POSTGRES_URL.test(url)) throw invalid
  try {
    return new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS,
    })
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException
    if (!path) throw invalid
    throw new Failure(`DATABASE_URL names the file ${path}, which cannot be read, so correct it.`)
  }
}

function explain({ code = "", message }: NodeJS.ErrnoException, client: pg.Client): string {
  const server = `${client.host}:${client.port}`
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") {
    return `The host "${client.host}" in DATABASE_URL cannot be found, so check its spelling and the network.`
  }
  if (UNREACHABLE.test(code)) {
    return `No database can be reached at ${server}, so start it, correct DATABASE_URL, or unset it to let the shop run its own.`
  }
  if (/timeout/i.test(message)) {
    return `The database at ${server} did not answer within ${TIMEOUT_MS / 1000} seconds, so check DATABASE_URL and any firewall in between.`
  }
  if (code === "28P01" || /client password must be/.test(message)) {
    return `The database at ${server} refused the login of "${client.user}", so correct the user and password in DATABASE_URL.`
  }
  if (code === "3D000") {
    return `The server at ${server} has no database "${client.database}", so create it or correct DATABASE_URL.`
  }
  return `The database at ${server} cannot be used (${message}), so check DATABASE_URL, its sslmode and the server's settings.`
}
