import { guessTemperature } from "#contracts/catalogue/guess-temperature"
import { isCold, type JudgedTemperature } from "#contracts/catalogue/temperature"
import type { ImportFault, ReportedProduct } from "#contracts/import/report"
import type { ProductFields } from "../read/imported-product"
import type { CategoryPaths } from "./category-paths"

/** How the shop will treat a product that has these fields. */
export function judgeTemperature(
  fields: ProductFields,
  { type, sizes }: { type: string | null; sizes: string[] },
  categories: CategoryPaths,
): JudgedTemperature {
  if (fields.temperature) return { temperature: fields.temperature, isTemperatureSet: true }
  const { temperature } = guessTemperature({
    name: fields.title ?? "",
    nativeName: fields.nativeName ?? "",
    storage: fields.label?.storage ?? "",
    isFood: fields.label?.isFood ?? null,
    tags: fields.tags ?? [],
    shelves: (fields.categories ?? []).map((path) => categories.shelfAt(path)),
    type,
    sizes,
  })
  return { temperature, isTemperatureSet: false }
}

/** One warning for the file. */
export function takenAsCold(products: ReportedProduct[]): ImportFault[] {
  const guessed = products.filter((product) => isCold(product) && !product.isTemperatureSet)
  if (guessed.length === 0) return []
  const counts = ["chilled", "frozen"].flatMap((wanted) => {
    const { length } = guessed.filter(({ temperature }) => temperature === wanted)
    return length > 0 ? `${length.toLocaleString("en-GB")} as ${wanted}` : []
  })
  const message = `Of the products with no temperature, the shop takes ${counts.join(" and ")}, going by their labels, names and categories. They will not go by slow delivery. To decide for yourself, add a "Temperature" column of ambient, chilled or frozen.`
  return [{ row: null, column: null, message }]
}
