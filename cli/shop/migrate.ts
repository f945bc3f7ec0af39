import path from "node:path"
import pg from "pg"
import { hashFiles, sourceFiles } from "../build/source-hash"
import { report } from "../report"
import { type Program, runToEnd } from "./child"
import type { Wiring } from "./child-environment"

const UPGRADING = "upgrading"

function schemaVersion(): string {
  const sources = sourceFiles(["backend/src"])
  const migrations = sources.filter((file) =>
    /[\\/](migrations|migration-scripts|links)[\\/]/.test(file),
  )
  return hashFiles([...migrations, "package-lock.json", "medusa-config.js"])
}

/**
 * Medusa takes several seconds to find that it has nothing to migrate, so the database itself
 * remembers which sources it was last migrated from.
 */
export async function migrateIfNeeded(
  { databaseUrl, settings }: Wiring,
  backend: Program,
  signal: AbortSignal,
): Promise<void> {
  const version = schemaVersion()
  const client = new pg.Client(databaseUrl)
  await client.connect()
  try {
    // Held until the connection ends, so that servers starting together take turns.
    await client.query("select pg_advisory_lock(hashtext('migrated_sources'))")
    await client.query("create table if not exists migrated_sources (version text not null)")
    const { rows } = await client.query<{ version: string }>("select version from migrated_sources")
    if (rows[0]?.version === version) return

    // Once only, or retries of a failing upgrade would push its one good backup out.
    if (rows.length && rows[0]?.version !== UPGRADING && settings.UPGRADE_BACKUP) {
      const { backUpBeforeUpgrade } = await import("../backup/before-upgrade")
      await backUpBeforeUpgrade(settings.SHOP_DATA_DIR, databaseUrl)
    }
    await client.query("update migrated_sources set version = $1", [UPGRADING])
    report(rows.length ? "Updating the database's tables" : "Creating the database's tables")
    const file = backend.file.replace(/server(?=\.[jt]s$)/, "medusa/migrate")
    const log = backend.log && path.join(path.dirname(backend.log), "migrate.log")
    await runToEnd({ ...backend, name: "The database's migration", file, log }, signal)
    await client.query(
      "with old as (delete from migrated_sources) insert into migrated_sources values ($1)",
      [version],
    )
  } finally {
    await client.end()
  }
}
