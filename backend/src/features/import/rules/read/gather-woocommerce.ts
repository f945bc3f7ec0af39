import { addVariant, type Gatherer, refuseSecondTemperature, startProduct } from "./drafts"
import type { ImportedProduct, ImportedVariant, ProductFields } from "./imported-product"
import { pacer } from "./pacer"
import { readProductCells } from "./product-cells"
import { given, type Row } from "./row"
import { sharesStock } from "./stock-cells"
import { quoted } from "./unreadable"
import { readVariantCells } from "./variant-cells"

interface Parent {
  row: Row
  product: ImportedProduct
  vat: ProductFields["vat"]
  hasVariations: boolean
  /** Those that sell from its stock. */
  sharing: ImportedVariant[]
}

/** The export has no addresses, so the slug is made from the name as WordPress makes it. */
function wordPressSlug(title: string): string {
  return title
    .normalize("NFD")
    .replace(/(?<=\p{sc=Latin})\p{M}+/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("đ", "d")
    .replaceAll("×", "x")
    .replace(/[^\p{L}\p{M}\p{N}\s_./–—-]/gu, "")
    .replace(/[\s./–—-]+/g, "-")
    .replace(/^-|-$/g, "")
}

/** A program that has read the file as numbers writes 44 as "44.0". */
function idOf(row: Row): string {
  return row.text("id")?.replace(/\.0+$/, "") ?? ""
}

function oldAddressesOf(
  row: Row,
  { handle, title = "", oldAddresses = [] }: ProductFields,
): string[] {
  const [slug, id] = [handle ?? wordPressSlug(title), idOf(row)]
  return [
    ...oldAddresses,
    ...(slug ? [`/product/${slug}`] : []),
    ...(/^\d+$/.test(id) ? [`/?p=${id}`] : []),
  ]
}

function addVariation(row: Row, parent: Parent): void {
  const { product } = parent
  parent.hasVariations = true
  if (parent.row.refused)
    return row.refuse("parent", `Its product was refused at row ${product.row}.`)
  const { status, vat, temperature, pictures = [] } = readProductCells(row)
  if (status === "draft" && product.status !== "draft") {
    return row.warn("published", "This variation is turned off, so it was skipped.")
  }
  refuseSecondTemperature(row, product, temperature)
  const variant = readVariantCells(row, product.title, true)
  const rate = vat === undefined ? parent.vat : vat
  addVariant(row, product, variant, parent.row.text("taxable") === "none" ? 0 : rate)
  if (!row.refused && sharesStock(row)) parent.sharing.push(variant)
  if (!row.refused && temperature) product.temperature = temperature
  if (!row.refused && pictures.length > 0)
    product.pictures = [...(product.pictures ?? []), ...pictures]
}

function inheritMeasures({ row, product }: Parent): void {
  // The parent's price is not used, so its faults are not reported.
  const own = readVariantCells(row.unreported(), undefined, false)
  for (const variant of product.variants) {
    for (const key of ["weightGrams", "lengthCm", "widthCm", "heightCm"] as const) {
      if (own[key]) variant[key] ??= own[key]
    }
  }
}

/** Sizes cannot share stock here. Divided, it can sell out early but is never sold twice. */
function divideStock({ row, sharing }: Parent): void {
  if (sharing.length === 0) return
  const stock = readVariantCells(row.unreported(), undefined, false).stock ?? 0
  for (const [place, variant] of sharing.entries())
    variant.stock = Math.floor(stock / sharing.length) + Number(place < stock % sharing.length)
  if (sharing.length > 1)
    row.warn(
      "stock",
      `Sizes cannot share stock, so its ${stock} are divided among ${sharing.length} sizes. Count each one.`,
    )
}

/** A variation exported without its parent can still update the size that has its SKU. */
function orphan(row: Row): ImportedProduct[] {
  const product = startProduct(row, {})
  if (row.text("sku")) addVariant(row, product, readVariantCells(row, undefined, true), undefined)
  else row.refuse("parent", `Its product, ${quoted(row.text("parent") ?? "")}, is not in the file.`)
  return row.refused ? [] : [product]
}

export function gatherWooCommerce(): Gatherer {
  const products: ImportedProduct[] = []
  const parents = new Map<string, Parent>()
  const early: Row[] = []
  const parentOf = (row: Row): Parent | undefined => parents.get(row.text("parent") ?? "")

  function add(row: Row): void {
    const type = row.text("type")?.toLowerCase() || (row.text("parent") ? "variation" : "simple")
    if (type.includes("variation")) {
      const parent = parentOf(row)
      return parent ? addVariation(row, parent) : void early.push(row)
    }
    if (!/^(?:simple|variable)(?:,|$)/.test(type)) {
      return row.warn("type", `The shop has no ${quoted(type)} products, so this was skipped.`)
    }
    const fields = readProductCells(row)
    if (!fields.title && !row.text("sku") && !row.refused)
      row.refuse("title", "The row has no name or SKU.")
    const product = startProduct(
      row,
      given({ ...fields, oldAddresses: oldAddressesOf(row, fields) }),
    )
    if (type.startsWith("simple")) {
      addVariant(row, product, readVariantCells(row, fields.title, false), fields.vat)
      if (!row.refused) products.push(product)
      return
    }
    const sku = row.text("sku")
    const twin = sku && parents.get(sku)
    if (twin)
      return row.refuse("sku", `Duplicate SKU: ${quoted(sku)} is also on row ${twin.row.number}.`)
    const parent = { row, product, vat: fields.vat, hasVariations: false, sharing: [] }
    parents.set(`id:${idOf(row) || `row ${row.number}`}`, parent)
    if (sku) parents.set(sku, parent)
  }

  async function finish(): Promise<ImportedProduct[]> {
    const pause = pacer()
    for (const row of early) {
      const parent = parentOf(row)
      if (parent) addVariation(row, parent)
      else products.push(...orphan(row))
      await pause()
    }
    for (const parent of new Set(parents.values())) {
      if (!parent.hasVariations)
        parent.row.warn("type", "It has no variations in the file, so it was skipped.")
      inheritMeasures(parent)
      divideStock(parent)
      parent.product.variants.sort((a, b) => a.row - b.row)
      if (parent.product.variants.length > 0) products.push(parent.product)
      await pause()
    }
    return products.sort((a, b) => a.row - b.row)
  }

  return { add, finish }
}
