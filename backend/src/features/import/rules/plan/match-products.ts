import { metadataList, NO_SIZE } from "#contracts/catalogue/metadata"
import type { ListedPack, ListedProduct } from "#medusa/tables/held-products"
import type { CatalogueFile, ImportedProduct, ImportedVariant } from "../read/imported-product"
import { type Directory, stemOf, toHandle } from "./directory"
import { faultAt, type Notes } from "./notes"

/** What the file says of one product. The ids are null for what the shop does not have. */
export interface Match {
  productId: string | null
  handle: string
  given: ImportedProduct
  packs: { variantId: string | null; given: ImportedVariant }[]
}

export function sizeKey(title = "each"): string {
  return NO_SIZE.test(title.trim()) ? "" : title.toLowerCase().replace(/\s/g, "")
}

/** A namesake is another product if its SKU, brand or size says so. */
function isNamesake(listed: ListedProduct, { brands = [], variants }: ImportedProduct): boolean {
  const held = metadataList(listed.metadata, "brands").join().toLowerCase()
  if (held && brands.length > 0 && held !== brands.join().toLowerCase()) return false
  if (variants.some(({ sku }) => sku) && listed.packs.some(({ sku }) => sku)) return false
  const sizes = listed.packs.map(({ title }) => sizeKey(title))
  return (
    variants.length === 0 || variants.some(({ title }) => !title || sizes.includes(sizeKey(title)))
  )
}

/** Rows of a plain sheet that differ only in size are sizes of one product. */
function familyOf({ columns, handle, title, variants, ...rest }: ImportedProduct): string | null {
  if (handle || !columns.size || !title || !variants[0]?.title) return null
  const { brands, vat, status, ageRestricted, temperature, ingredients, label } = rest
  return JSON.stringify([
    title.toLowerCase(),
    brands,
    vat,
    status,
    ageRestricted,
    temperature,
    ingredients,
    label,
    rest.soldBy === "weight",
  ])
}

class Matcher {
  private readonly takenPacks = new Map<string, number>()
  private readonly takenBarcodes = new Map<string, number>()
  private readonly fileSkus: Set<string | null | undefined>

  constructor(
    private readonly file: CatalogueFile,
    private readonly shop: Directory,
    private readonly notes: Notes,
  ) {
    this.fileSkus = new Set(file.products.flatMap(({ variants }) => variants.map(({ sku }) => sku)))
  }

  run(): Match[] {
    const { products } = this.file
    // Names are tried last for the whole file, so that a name never takes what an SKU identifies.
    const identified = products.map((given) => this.identify(given))
    for (const listed of identified) if (listed) this.shop.named(listed.title).delete(listed)
    const matches = new Map<ListedProduct | ImportedProduct, Match>()
    const families = new Map<string | null, ListedProduct | ImportedProduct>()
    for (const [index, given] of products.entries()) {
      const family = this.file.format === "sheet" ? familyOf(given) : null
      const elder = families.get(family)
      const size = sizeKey(given.variants[0]?.title)
      const isNewSize =
        elder && !matches.get(elder)?.packs.some((pack) => sizeKey(pack.given.title) === size)
      const owner = identified[index] ?? this.takeNamesake(given) ?? (isNewSize ? elder : given)
      const listed = "id" in owner ? owner : undefined
      if (!(listed || this.canCreate(given))) continue
      const packs = given.variants.flatMap((pack) => this.matchPack(pack, given, listed) ?? [])
      if (packs.length === 0 && given.variants.length > 0) continue
      if (family && !elder) families.set(family, owner)
      const earlier = matches.get(owner)
      if (earlier) earlier.packs.push(...packs)
      else {
        const stem = toHandle(given.handle ?? "") || stemOf(given.title ?? "")
        const handle = listed?.handle ?? this.shop.takeHandle(stem)
        matches.set(owner, { productId: listed?.id ?? null, handle, given, packs })
      }
    }
    return [...matches.values()]
  }

  /** WooCommerce's export has no handles, so any that was read from it is only a guess. */
  private handleOf({ handle }: ImportedProduct): string {
    return this.file.format === "woocommerce" ? "" : toHandle(handle ?? "")
  }

  private identify(given: ImportedProduct): ListedProduct | undefined {
    const { bySku, byHandle, byBarcode } = this.shop
    const handle = this.handleOf(given)
    const [owner] = given.variants.flatMap(({ sku }) => bySku.get(sku ?? "") ?? [])
    // Where the two disagree, `matchPack` refuses the row whose SKU is another product's.
    const named = byHandle.get(handle) ?? owner?.product
    if (named || handle) return named
    const [scanned] = given.variants.flatMap(({ sku, barcode }) =>
      sku ? [] : (byBarcode.get(barcode ?? "") ?? []),
    )
    return scanned?.product
  }

  private takeNamesake(given: ImportedProduct): ListedProduct | undefined {
    if (this.handleOf(given) || !given.title) return undefined
    const namesakes = this.shop.named(given.title)
    for (const listed of namesakes) {
      if (isNamesake(listed, given) && namesakes.delete(listed)) return listed
    }
    return undefined
  }

  private canCreate(given: ImportedProduct): boolean {
    if (given.title && (given.variants.length > 0 || given.status === "draft")) return true
    for (const row of given.variants.length > 0 ? given.variants : [given]) {
      const { sku, barcode } = row as ImportedVariant
      const [field, name] = sku
        ? (["sku", `the SKU ${sku}`] as const)
        : barcode && !given.handle
          ? (["barcode", `the barcode ${barcode}`] as const)
          : (["handle", given.handle ? `the handle ${given.handle}` : "this name"] as const)
      const message = `No product has ${name}. To add one, give its name and price.`
      this.notes.errors.push(faultAt(row, field, message))
    }
    return false
  }

  private findPack(
    pack: ImportedVariant,
    given: ImportedProduct,
    listed: ListedProduct,
  ): ListedPack | undefined {
    const free = listed.packs.filter(
      ({ id, sku }) => !this.takenPacks.has(id) && !(sku && this.fileSkus.has(sku)),
    )
    const isOnlyPack = listed.packs.length === 1 && given.variants.length === 1
    return (
      free.find(({ barcode }) => barcode && barcode === pack.barcode) ??
      free.find(({ title }) => sizeKey(title) === sizeKey(pack.title)) ??
      free.find(({ sku }) => isOnlyPack && !(sku && pack.sku))
    )
  }

  private matchPack(
    pack: ImportedVariant,
    given: ImportedProduct,
    listed: ListedProduct | undefined,
  ): Match["packs"][number] | null {
    const refuse = (field: "sku" | "title" | "pricePence", message: string): null => {
      this.notes.errors.push(faultAt(pack, field, message))
      return null
    }
    const owner = this.shop.bySku.get(pack.sku ?? "")
    if (owner && owner.product !== listed) {
      const { title, handle } = owner.product
      return refuse("sku", `The SKU ${pack.sku} belongs to another product: ${title} (${handle}).`)
    }
    const held = owner?.pack ?? (listed && this.findPack(pack, given, listed))
    if (!held && listed?.packs.length && !pack.title) {
      return refuse(
        "sku",
        `Give the SKU or size of one of the packs of ${listed.title}, or a new size.`,
      )
    }
    if (!held && pack.pricePence === undefined && given.status !== "draft") {
      return refuse("pricePence", "The shop does not have this yet, so it needs a price.")
    }
    const key = held?.id ?? (pack.sku ? `sku:${pack.sku}` : `row:${this.takenPacks.size}`)
    const firstRow = this.takenPacks.get(key)
    if (firstRow) return refuse("sku", `Row ${firstRow} is for the same pack.`)
    this.takenPacks.set(key, pack.row)
    return { variantId: held?.id ?? null, given: this.withOwnBarcode(pack, held) }
  }

  /** Medusa lets only one pack have a barcode, which other shops do not insist on. */
  private withOwnBarcode(pack: ImportedVariant, held: ListedPack | undefined): ImportedVariant {
    if (!pack.barcode || pack.barcode === held?.barcode) return pack
    const firstRow = this.takenBarcodes.get(pack.barcode)
    const holder =
      this.shop.byBarcode.get(pack.barcode)?.product.title ?? (firstRow && `row ${firstRow}`)
    if (!holder) {
      this.takenBarcodes.set(pack.barcode, pack.row)
      return pack
    }
    const message = `The barcode ${pack.barcode} was left out, because it belongs to ${holder}.`
    this.notes.warnings.push(faultAt(pack, "barcode", message))
    return { ...pack, barcode: undefined }
  }
}

/** Pairs the file's rows with the shop's products, and notes each row that cannot be paired or added. */
export function matchProducts(file: CatalogueFile, shop: Directory, notes: Notes): Match[] {
  return new Matcher(file, shop, notes).run()
}
