import { type FactName, FACTS } from "#contracts/catalogue/facts"
import { ALLERGEN_NAMES, type NutritionRow } from "#contracts/labels/food-label"
import { readNutrition } from "#features/labels"
import type { VariantFields } from "#medusa/tables/held-products"
import { guard } from "./cell-guard"
import { escapeItem } from "./cell-values"
import type { DeclaredState, ExportedProduct } from "./imported-product"

type Cell = string | number | null

export interface ExportRow {
  product: ExportedProduct
  variant: VariantFields
  /** A product's own fields are written once, on its first row. */
  isFirst: boolean
}

type Value = Cell | boolean | undefined

function toCell(value: Value): Cell {
  if (typeof value === "boolean") return value ? "yes" : "no"
  return typeof value === "string" ? guard(value) : (value ?? null)
}

function everyRow(
  read: (variant: VariantFields, product: ExportedProduct) => Value,
): (row: ExportRow) => Cell {
  return ({ variant, product }) => toCell(read(variant, product))
}

function firstRow(read: (product: ExportedProduct) => Value): (row: ExportRow) => Cell {
  return ({ product, isFirst }) => (isFirst ? toCell(read(product)) : null)
}

function allergens(state: DeclaredState): (row: ExportRow) => Cell {
  return firstRow(({ label }) =>
    label?.allergens?.[state]?.map((name) => ALLERGEN_NAMES[name]).join(", "),
  )
}

function factColumns(...names: FactName[]): Record<string, (row: ExportRow) => Cell> {
  const columns = FACTS.filter(([name]) => names.includes(name)).map(
    ([name, fact]) =>
      [
        fact.headings.split(",")[0],
        firstRow(
          ({ [name]: value }) =>
            (value && fact.kind === "link" && fact.toAddress?.(String(value))) || value,
        ),
      ] as const,
  )
  return Object.fromEntries(columns)
}

/** With its unit, "1.125" cannot be taken for 1,125 by a spreadsheet. */
function withUnitIfUnclear(measure: number | null | undefined, unit: string): Value {
  return measure && /\.\d{3}$/.test(String(measure)) ? `${measure}0 ${unit}` : measure
}

/** Lines are easier to edit, but only JSON can hold a label with a colon in it. */
function nutritionText(rows: NutritionRow[]): string {
  const lines = rows.map(({ label, value }) => `${label}: ${value}`).join("\n")
  const json = JSON.stringify(rows.map(({ label, value }) => ({ label, value })))
  return JSON.stringify(readNutrition(lines)) === json ? lines : json
}

const stockCell = everyRow(({ stock }) => (stock === null ? "not counted" : stock))

/** Each heading, and how to read its cell from one of `toExportRows`. */
export const EXPORT_COLUMNS: Record<string, (row: ExportRow) => Cell> = {
  Handle: everyRow((_, { handle }) => handle),
  Name: everyRow((_, { title }) => title),
  Size: everyRow(({ title }) => title),
  SKU: everyRow(({ sku }) => sku),
  Barcode: everyRow(({ barcode }) => barcode),
  Price: everyRow(({ pricePence }) => (pricePence ? pricePence / 100 : null)),
  "Sale price": everyRow(({ sale }) => sale && sale.pence / 100),
  "Sale starts": everyRow(({ sale }) => sale?.startsAt),
  "Sale ends": everyRow(({ sale }) => sale?.endsAt),
  VAT: everyRow((_, { vat }) => vat),
  Stock: stockCell,
  Backorders: everyRow(({ allowBackorder }) => allowBackorder),
  "Reorder level": everyRow(({ reorderLevel }) => reorderLevel),
  "Weight (g)": everyRow(({ weightGrams }) => weightGrams && Math.round(weightGrams)),
  "Length (cm)": everyRow(({ lengthCm }) => withUnitIfUnclear(lengthCm, "cm")),
  "Width (cm)": everyRow(({ widthCm }) => withUnitIfUnclear(widthCm, "cm")),
  "Height (cm)": everyRow(({ heightCm }) => withUnitIfUnclear(heightCm, "cm")),
  Status: firstRow(({ status }) => status),
  "Native name": firstRow(({ nativeName }) => nativeName),
  "Description (plain text)": firstRow(({ description }) => description),
  Brands: firstRow(({ brands }) => brands?.join(", ")),
  Categories: firstRow(({ categories }) =>
    categories?.map((path) => path.map(escapeItem).join(" > ")).join(" | "),
  ),
  Tags: firstRow(({ tags }) => tags?.map(escapeItem).join(", ")),
  ...factColumns("cuisine", "promotion"),
  Discountable: firstRow(({ discountable }) => discountable),
  ...factColumns("ageRestricted"),
  Pictures: firstRow(({ pictures }) => pictures?.join("\n")),
  ...factColumns("backupUrl", "video"),
  "Old addresses": firstRow(({ oldAddresses }) => oldAddresses?.join("\n")),
  Food: firstRow(({ label }) => label?.isFood),
  "Ingredients (plain text)": firstRow(({ ingredients }) => ingredients),
  Contains: allergens("contains"),
  "May contain": allergens("mayContain"),
  "Free from": allergens("free"),
  Nutrition: firstRow(({ label }) => nutritionText(label?.nutrition ?? [])),
  "Net quantity": firstRow(({ label }) => label?.netQuantity),
  Storage: firstRow(({ label }) => label?.storage),
  Origin: firstRow(({ label }) => label?.origin),
  "Responsible business": firstRow(({ label }) => label?.business),
  "Alcohol (% vol)": firstRow(({ label }) => label?.alcoholPercent),
  Dietary: firstRow(({ label }) => label?.dietary?.join(", ")),
  "Drained weight (g)": everyRow(({ drainedGrams }) => withUnitIfUnclear(drainedGrams, "g")),
  // Any fact not placed above comes here, so that a new one moves none of those.
  ...factColumns(...FACTS.map(([name]) => name)),
  "Sold by": everyRow((_, { soldBy }) => soldBy || "each"),
  Cost: everyRow(({ costPence }) => costPence && costPence / 100),
  Supplier: everyRow(({ supplier }) => supplier),
  Shelf: everyRow(({ shelf }) => shelf),
  // By this an import knows whether Stock was edited, or is only out of date.
  "Stock at export": stockCell,
}

/** One row for each variant. Under `EXPORT_COLUMNS` they read back as the same products. */
export function toExportRows(products: ExportedProduct[]): ExportRow[] {
  return products.flatMap((product) =>
    (product.variants.length > 0 ? product.variants : [{}]).map((variant, index) => ({
      product,
      variant,
      isFirst: index === 0,
    })),
  )
}
