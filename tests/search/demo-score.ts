import { readFileSync } from "node:fs"
import path from "node:path"
import { parse } from "csv-parse/sync"
import { emptyLabel } from "../../backend/src/contracts/labels/food-label"
import { CatalogueIndex } from "../../backend/src/features/catalogue/rules/catalogue-index"
import {
  type CategoryRecord,
  CategoryTree,
} from "../../backend/src/features/catalogue/rules/category-tree"
import { type ProductRecord, toEntry } from "../../backend/src/features/catalogue/rules/entry"
import {
  category,
  listing,
  NOW,
  product,
  variant,
} from "../../backend/src/features/catalogue/rules/test-rig"
import {
  type DemoCategory,
  type DemoProduct,
  readDemoFiles,
} from "../../backend/src/features/demo/demo-files"
import { readVocabularyRows, TextIndex, Vocabulary } from "../../backend/src/features/search"
import { DEFAULT_SETTINGS } from "../../backend/src/features/settings/rules/default-settings"
import { slugify } from "../../backend/src/platform/rules/slug"

export const TARGET = 0.9

export interface Answer {
  query: string
  language: string
  /** The slug of the first product found. */
  first: string | undefined
  isRight: boolean
}

function toCategories(
  categories: DemoCategory[],
  parentId: string | null = null,
): CategoryRecord[] {
  return categories.flatMap(({ name, children }) => [
    category(slugify(name), name, parentId),
    ...toCategories(children, slugify(name)),
  ])
}

function toRecord(demo: DemoProduct): ProductRecord {
  const [first, ...others] = demo.variants.map(({ sku, size, pricePence, stock }) =>
    variant(sku, { sku, title: size, pounds: pricePence / 100, stock }),
  )
  if (!first) throw new Error(`${demo.handle} has no variants.`)
  return product(demo.handle, {
    handle: demo.handle,
    title: demo.name,
    subtitle: demo.nativeName ?? null,
    description: demo.description,
    categoryIds: demo.categories,
    metadata: { brands: demo.brand, cuisine: demo.cuisine, age_restricted: demo.ageRestricted },
    label: demo.label ? emptyLabel() : null,
    variants: [first, ...others],
  })
}

/** The demo's catalogue as a new shop indexes it, with no database. */
export function demoIndex(): CatalogueIndex {
  const { categories, products } = readDemoFiles(".")
  const index = new CatalogueIndex(new TextIndex(() => new Vocabulary(readVocabularyRows("."))))
  index.setSynonyms(DEFAULT_SETTINGS.synonyms)
  index.setCategories(new CategoryTree(toCategories(categories)))
  for (const demo of products) index.put(toEntry(toRecord(demo), NOW))
  return index
}

export function answerQueries(
  index: CatalogueIndex,
  file = path.join("data", "search-queries.csv"),
): Answer[] {
  const rows = parse<Record<"query" | "language" | "right", string>>(readFileSync(file), {
    columns: (headings) => headings.map((heading) => heading.toLowerCase()),
    bom: true,
    delimiter: [",", ";", "\t"],
    trim: true,
    skip_records_with_empty_values: true,
    skip_empty_lines: true,
  })
  if (!rows[0]?.query || !rows[0].right)
    throw new Error(`${file} must begin with the headings query, language and right.`)
  return rows.map(({ query, language, right }) => {
    const slugs = right.split("|")
    const unknown = slugs.find((slug) => !index.product(slug))
    if (unknown !== undefined)
      throw new Error(`"${query}" expects "${unknown}", which is not a product.`)
    const first = listing(index, "all", `q=${encodeURIComponent(query)}`).products[0]?.slug
    return { query, language, first, isRight: first !== undefined && slugs.includes(first) }
  })
}

export function shareRight(answers: Answer[]): number {
  return answers.filter(({ isRight }) => isRight).length / answers.length
}
