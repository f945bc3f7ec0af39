import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { ImportJob, ImportOptions, ImportSummary } from "#contracts/import/job"
import { countRefusedRows, type ImportReport } from "#contracts/import/report"
import { describeError } from "#platform/describe-error"
import { Refusal } from "#platform/refusal"
import { readWorkbook } from "./read-workbook"
import { readCatalogueFile } from "./rules/read/read-catalogue-file"
import { type Importer, runImport } from "./run-import"

const MOST_NOTES_SHOWN = 500
const MOST_PRODUCTS_SHOWN = 50
const STOPPED =
  "The import stopped before the end. What was saved is whole, so import the file again to finish it."

// In memory, like the locks. After a restart there is nothing to clear up.
let isBusy = false
let latest: ImportJob | null = null

export function latestImport(): ImportJob | null {
  return latest
}

export function summarise(report: ImportReport): ImportSummary {
  const { errors, warnings, products } = report
  return {
    ...report,
    errors: errors.slice(0, MOST_NOTES_SHOWN),
    warnings: warnings.slice(0, MOST_NOTES_SHOWN),
    // An update overwrites something, so it is the likeliest to need checking.
    products: ["updated", "created", "unchanged"]
      .flatMap((wanted) => products.filter(({ outcome }) => outcome === wanted))
      .slice(0, MOST_PRODUCTS_SHOWN),
    refusedRows: countRefusedRows(errors),
    errorCount: errors.length,
    warningCount: warnings.length,
    productCount: products.length,
  }
}

/** Refuses at once if another is under way. Dry runs take their turn too, which bounds memory. */
export function startImport(
  container: MedusaContainer,
  content: Buffer,
  options: ImportOptions,
  importer: Importer,
): Promise<ImportReport> {
  if (isBusy) {
    throw new Refusal({
      code: "changed",
      message: "Another import is under way. Try again when it has finished.",
    })
  }
  isBusy = true
  const job: ImportJob = {
    name: options.name,
    progress: { done: 0, total: 0 },
    summary: null,
    failure: null,
  }
  if (!options.dryRun) latest = job
  const watched: Importer = {
    ...importer,
    onProgress: (progress) => {
      job.progress = progress
      importer.onProgress?.(progress)
    },
  }
  const run = async (): Promise<ImportReport> => {
    try {
      const file = await readCatalogueFile(content, readWorkbook, options.encoding)
      const report = await runImport(container, file, options, watched)
      job.summary = summarise(report)
      return report
    } catch (error) {
      container.resolve(ContainerRegistrationKeys.LOGGER).error(`Import: ${describeError(error)}`)
      job.failure = error instanceof Refusal ? error.message : STOPPED
      throw new Refusal({ code: "unavailable", message: job.failure })
    } finally {
      isBusy = false
    }
  }
  return run()
}
