import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { ImportOptions } from "#contracts/import/job"
import type { ImportFault, ImportReport, ReportedProduct } from "#contracts/import/report"
import { MAX_UPLOAD_BYTES } from "#contracts/uploads/upload"
import { currentShop } from "#features/settings"
import { storeUploads } from "#features/uploads"
import { listProducts, readHeldProducts } from "#medusa/tables/held-products"
import { refreshStatistics } from "#medusa/tables/row-batch"
import { describeError } from "#platform/describe-error"
import { catchUp } from "#platform/mirrors"
import { fetchPicture } from "#platform/pictures/fetch-picture"
import { directAddress } from "#platform/rules/picture-ref"
import { ChangeList, readPreviewed } from "./change-list"
import { readPlanSetting } from "./export-catalogue"
import type { Importer } from "./import-jobs"
import { type Copied, PictureCopies } from "./picture-copies"
import type { PlanToWrite } from "./product-write"
import { prepareReferences, type References } from "./references"
import { findDemoRivals, isDemo, warnOfDemoUpdates } from "./rules/plan/demo-rivals"
import { Directory } from "./rules/plan/directory"
import { type Match, matchProducts } from "./rules/plan/match-products"
import type { Notes } from "./rules/plan/notes"
import { takenAsRestricted } from "./rules/plan/plan-age-check"
import { planProduct } from "./rules/plan/plan-product"
import { takenAsCold } from "./rules/plan/plan-temperature"
import { ImportRates } from "./rules/plan/plan-vat"
import type { CatalogueFile } from "./rules/read/imported-product"
import { noteDemoCategories, setDemoAside } from "./set-demo-aside"
import { readStockSetting } from "./stock-setting"
import { writePlans, type Writer } from "./write-plans"

const BATCH = 200
// A batch's products fetch their pictures side by side.
const BATCH_WITH_PICTURES = 8
// PostgreSQL's classes of error for a bad value and a broken constraint.
const FAULT_IN_THE_DATA = /^2[23]/

function* batchesOf(matches: Match[], fetchesPictures: boolean): Generator<Match[]> {
  let [batch, pictured] = [[] as Match[], 0]
  for (const match of matches) {
    batch.push(match)
    if (fetchesPictures && match.given.pictures?.length) pictured += 1
    if (batch.length < BATCH && pictured < BATCH_WITH_PICTURES) continue
    yield batch
    ;[batch, pictured] = [[], 0]
  }
  if (batch.length > 0) yield batch
}

async function copyPicture(container: MedusaContainer, address: string): Promise<string> {
  const buffer = await fetchPicture(directAddress(new URL(address)), { maxBytes: MAX_UPLOAD_BYTES })
  const [stored] = await storeUploads(container, [{ originalname: "picture", buffer }])
  if (!stored) throw new Error("It could not be stored")
  return stored.url
}

/** Gives the plans that the database refused, such as for an SKU that someone has just used. */
async function write(
  container: MedusaContainer,
  plans: PlanToWrite[],
  references: References,
  writer: Writer,
  notes: Notes,
): Promise<PlanToWrite[]> {
  try {
    await writePlans(container, plans, references, writer)
    return []
  } catch (error) {
    const { code = "", detail } = error as { code?: string; detail?: string }
    if (!FAULT_IN_THE_DATA.test(code)) throw error
    const [only, ...others] = plans
    if (only && others.length === 0) {
      container.resolve(ContainerRegistrationKeys.LOGGER).warn(`Import: ${describeError(error)}`)
      const message = `This product could not be saved. ${detail ?? "One of its values cannot be stored."}`
      notes.errors.push({ row: only.given.row, column: null, message })
      return plans
    }
    const refused: PlanToWrite[] = []
    for (const plan of plans)
      refused.push(...(await write(container, [plan], references, writer, notes)))
    return refused
  }
}

/** One warning for the file, since a missing column would give the same one on every row. */
function defaultsUsed(matches: Match[]): ImportFault[] {
  const packs = matches.flatMap((match) => match.packs).filter(({ variantId }) => !variantId)
  return [
    packs.some(({ given }) => given.stock === undefined) &&
      "New packs with no stock in the file are not counted, so they never sell out.",
  ].flatMap((message) => (message ? { row: null, column: null, message } : []))
}

/** Each batch is compared with the shop just before it is written, and is written whole or not at all. */
export async function runImport(
  container: MedusaContainer,
  file: CatalogueFile,
  { name, dryRun, pictures: wantsPictures, vat, preview }: ImportOptions,
  { jobId, authorId, reach }: Importer,
): Promise<ImportReport> {
  const { ids, settings } = currentShop()
  const { warnings, errors, reading } = file
  const report: ImportReport = {
    created: 0,
    updated: 0,
    unchanged: 0,
    warnings,
    errors,
    products: [],
    reading,
  }
  const previewed = preview ? await readPreviewed(container, preview) : null
  const { rivals, rest } = findDemoRivals(file.products, await listProducts(container))
  const matches = matchProducts(file, new Directory(rest), report)
  warnings.push(...defaultsUsed(matches))
  const rates = new ImportRates(vat)
  const copies = new PictureCopies(async (address) =>
    dryRun ? address : copyPicture(container, address),
  )
  const setting = { ...ids, ...(await readPlanSetting(container, ids)) }
  const setAside = await setDemoAside(container, rivals, setting, dryRun ? null : jobId, report)
  if (!dryRun) await noteDemoCategories(container, matches, setting)
  const changes = new ChangeList(previewed, setAside)
  const signed = { authorId, note: name ? `Import of ${name}` : "Import" }
  const writer = { jobId, signed, now: setting.now }
  // A sheet of prices or stock is no occasion to speak of temperatures.
  const described: ReportedProduct[] = []
  let [done, createdWhenAnalysed, stale, demos] = [0, 0, 0, 0]

  for (const batch of batchesOf(matches, wantsPictures && !dryRun)) {
    await reach({ done, total: matches.length })
    const held = await readHeldProducts(
      container,
      ids,
      batch.flatMap(({ productId }) => productId ?? []),
    )
    const stock = await readStockSetting(container, file, batch, [...held.values()])
    const planning = batch.map(async (match): Promise<PlanToWrite[]> => {
      const product = held.get(match.productId ?? "") ?? null
      const { pictures, sources }: Copied = wantsPictures
        ? await copies.of(match.given, product, report)
        : {}
      const plan = planProduct(
        {
          ...match,
          given: { ...match.given, pictures, vat: rates.of(match.given, product, setting) },
        },
        product,
        { ...setting, ...stock },
        report,
      )
      return plan ? [{ ...plan, sources: plan.changes.pictures && sources }] : []
    })
    const plans = (await Promise.all(planning))
      .flat()
      .filter((plan) => changes.admits(plan, { ...setting, ...stock }, report))
    const changed = plans.filter(({ reported }) => reported.outcome !== "unchanged")
    let refused: PlanToWrite[] = []
    if (!dryRun && changed.length > 0) {
      const references = await prepareReferences(container, ids, setting.categories, changed, jobId)
      setting.categories = references.categories
      refused = await write(container, changed, references, writer, report)
      if (report.created > 2 * createdWhenAnalysed + BATCH) {
        createdWhenAnalysed = report.created
        await refreshStatistics(container)
      }
      // So that each product shows within seconds of being written, the index is never left more than a batch behind.
      await catchUp()
    }
    for (const plan of plans.filter((each) => !refused.includes(each))) {
      report[plan.reported.outcome] += 1
      report.products.push(plan.reported)
      rates.count(plan)
      changes.count(plan)
      if (plan.reported.outcome === "updated" && plan.held && isDemo(plan.held)) demos += 1
      if (Object.keys(plan.changes).length > 0) described.push(plan.reported)
    }
    stale += plans.flatMap(({ packs }) => packs).filter(({ isStale }) => isStale).length
    done += batch.length
  }
  warnings.push(...takenAsCold(described), ...takenAsRestricted(described))
  warnings.push(...warnOfDemoUpdates(demos))
  const chargesVat = settings.details.vatNumber !== ""
  warnings.push(...rates.warnings(chargesVat))
  const groups = rates.groups()
  if (chargesVat && groups.length > 0) report.unconfirmedVat = groups
  if (stale > 0) {
    const packs = stale === 1 ? "1 pack" : `${stale.toLocaleString("en-GB")} packs`
    const message = `The stock of ${packs} has changed since the export. It was not edited in the file, so it stays as it is now.`
    warnings.push({ row: null, column: null, message })
  }
  for (const notes of [warnings, errors]) notes.sort((a, b) => (a.row ?? 0) - (b.row ?? 0))
  return { ...report, changes: changes.all() }
}
