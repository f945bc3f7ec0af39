import path from "node:path"
import { MigrationScriptsMigrator } from "@medusajs/framework/migrations"
import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils"
import loadMedusa from "@medusajs/medusa/loaders/index"
import type { Express } from "express"
import { keepValuesOutOf } from "#platform/log"
import { failFlushesQueuedBehindAFailure } from "./failed-flushes"

/** Medusa's data migrations and ours. They need the modules, so they wait for this boot. */
async function runMigrationScripts(container: MedusaContainer): Promise<void> {
  const migrator = new MigrationScriptsMigrator({ container })
  await migrator.ensureMigrationsTable()
  const folders = [path.dirname(require.resolve("@medusajs/medusa")), __dirname]
  const scripts = folders.map((folder) => path.join(folder, "migration-scripts"))
  // Medusa fails if this lock is taken, and in Redis a killed start would keep it for an hour.
  // The one backend that finds work to do here is starting alone.
  if ((await migrator.getPendingMigrations(scripts)).length === 0) return
  await container.resolve(Modules.LOCKING).release("migration-scripts-running")
  await migrator.run(scripts)
}

/** Loads Medusa into the app, as `medusa start` does, with its data brought up to date. */
export async function bootMedusa(
  app: Express,
): Promise<{ container: MedusaContainer; shutdown: () => Promise<void> }> {
  failFlushesQueuedBehindAFailure()
  const medusa = await loadMedusa({ directory: path.resolve(__dirname, "../.."), expressApp: app })
  keepValuesOutOf(medusa.container.resolve(ContainerRegistrationKeys.LOGGER))
  await runMigrationScripts(medusa.container)
  return medusa
}
