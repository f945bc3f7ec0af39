import { join } from "node:path"
import pg from "pg"
import { findPostgres } from "../database/find-postgres"
import { Failure } from "../failure"
import { findOnPath } from "../programs/find-on-path"
import { reasonIn, run } from "../programs/run"
import { withTlsAsTheShopHasIt } from "./libpq-tls"

export async function queryOnce<Row extends object>(
  databaseUrl: string,
  text: string,
): Promise<Row[]> {
  const client = new pg.Client(databaseUrl)
  await client.connect()
  try {
    return (await client.query<Row>(text)).rows
  } finally {
    await client.end()
  }
}

/** Runs the copy that matches the server's version, or else any on PATH. */
export async function runPostgresTool(
  tool: "pg_dump" | "pg_restore",
  databaseUrl: string,
  workFolder: string,
  args: string[],
): Promise<void> {
  const [server] = await queryOnce<{ major: number }>(
    databaseUrl,
    "select current_setting('server_version_num')::int / 10000 as major",
  )
  const matching = await findPostgres({ major: server?.major, account: undefined })
  const [program] = matching ? [join(matching.bin, tool)] : findOnPath(tool)
  if (!program)
    throw new Failure(
      `This needs ${tool} from PostgreSQL ${server?.major}: install its client programs.`,
    )
  // Anyone on the machine can read a command's arguments, but not its environment.
  const address = withTlsAsTheShopHasIt(new URL(databaseUrl), workFolder)
  const env = { ...process.env, PGPASSWORD: decodeURIComponent(address.password) }
  address.password = ""
  const { ok, stderr } = await run(
    program,
    ["--no-owner", "--no-privileges", "--no-password", `--dbname=${address.href}`, ...args],
    { env },
  )
  if (!ok) throw new Failure(`${tool} failed (${reasonIn(stderr)}).`)
}
