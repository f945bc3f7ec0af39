import type { ImportFault, ReportedProduct } from "#contracts/import/report"
import { guessRestriction } from "#features/catalogue"
import type { ImportedProduct, ProductFields } from "../read/imported-product"
import type { CategoryPaths } from "./category-paths"
import { faultAt, type Notes } from "./notes"

const MOST_NAMES = 100

type JudgedAgeCheck = Pick<ReportedProduct, "ageRestricted" | "isAgeRestrictionSet">

/** Whether a product that has these fields looks like goods for over-18s. */
export function looksRestricted(
  fields: ProductFields,
  { type, sizes }: { type: string | null; sizes: string[] },
  categories: CategoryPaths,
): boolean {
  return guessRestriction({
    names: [fields.title ?? "", fields.nativeName ?? ""],
    brands: fields.brands ?? [],
    description: fields.description ?? "",
    alcoholPercent: fields.label?.alcoholPercent ?? null,
    tags: fields.tags ?? [],
    aisles: (fields.categories ?? []).map((path) => categories.restrictionAt(path)),
    type,
    sizes,
  })
}

/** A "no" is stored only where it overrules something. Sheets say it of rice, too. */
export function planAgeCheck(
  given: ImportedProduct,
  changes: ProductFields,
  { was, isLikely }: { was: boolean | null; isLikely: boolean },
  notes: Notes,
): JudgedAgeCheck {
  if (changes.ageRestricted === false && isLikely) {
    const message = "This looks like goods for over-18s, but will be sold with no age check."
    notes.warnings.push(faultAt(given, "ageRestricted", message))
  } else if (was === null && !changes.ageRestricted) delete changes.ageRestricted
  const stated = changes.ageRestricted === undefined ? was : changes.ageRestricted
  return { ageRestricted: stated ?? isLikely, isAgeRestrictionSet: stated !== null }
}

/** One warning for the file. */
export function takenAsRestricted(products: ReportedProduct[]): ImportFault[] {
  const names = products.flatMap(({ title, ageRestricted, isAgeRestrictionSet }) =>
    ageRestricted && !isAgeRestrictionSet ? title : [],
  )
  if (names.length === 0) return []
  const more = names.length - MOST_NAMES
  const list = `${names.slice(0, MOST_NAMES).join("; ")}${more > 0 ? `; and ${more.toLocaleString("en-GB")} more` : ""}`
  const message = `Taken as goods for over-18s, and sold only with an age check: ${list}. To decide for yourself, add an "Age restricted" column of yes or no.`
  return [{ row: null, column: null, message }]
}
