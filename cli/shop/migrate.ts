import path from "node:path"
import pg from "pg"
import { hashFiles, sourceFiles } from "../build/source-hash"
import { report } from "../report"
import type { Program } from "./child"
import { runToEnd } from "./child"

function schemaVersion(): string {
  const sources = sourceFiles(["backend/src/modules", "backend/src/links"])
  const migrations = sources.filter((file) => /[\\/](migrations|links)[\\/]/.test(file))
  return hashFiles([...migrations, "package-lock.json", "medusa-config.js"])
}

/**
 * Medusa takes several seconds to find that it has nothing to migrate, so the database itself
 * remembers which sources it was last migrated from.
 */
export async function migrateIfNeeded(
  databaseUrl: string,
  backend: Program,
  signal: AbortSignal,
): Promise<void> {
  const version = schemaVersion()
  const client = new pg.Client(databaseUrl)
  await client.connect()
  try {
    await client.query("create table if not exists migrated_sources (version text not null)")
    const { rows } = await client.query<{ version: string }>("select version from migrated_sources")
    if (rows[0]?.version === version) return

    report(rows.length ? "Updating the database's tables" : "Creating the database's tables")
    const file = backend.file.replace(/server(?=\.[jt]s$)/, "migrate")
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
