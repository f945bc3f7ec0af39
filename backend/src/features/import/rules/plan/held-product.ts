import { isAgeRestricted, metadataList, metadataText } from "#contracts/catalogue/metadata"
import { toPence } from "#contracts/common/pence"
import type { VatTypeIds } from "#contracts/vat/vat-classes"
import { VAT_CLASSES } from "#contracts/vat/vat-classes"
import type { StoredProduct, StoredVariant } from "#medusa/tables/stored-products"
import { ordinaryPrice } from "#medusa/tables/stored-products"
import { picturesOf } from "../../../catalogue/rules/stored-product"
import { readLabel } from "../../../labels/rules/stored-label"
import { vatClassOf } from "../../../vat/rules/vat-types"
import type { ExportedProduct, Sale, VariantFields } from "../read/imported-product"
import { toImportedLabel } from "../read/imported-product"
import type { CategoryPaths } from "./category-paths"

export interface HeldSale extends Sale {
  priceId: string
}

export interface HeldVariant extends Pick<StoredVariant, "id" | "title" | "prices"> {
  rank: number
  priceSetId: string | null
  isCounted: boolean
  /** Null if it has no inventory item. */
  stock: { itemId: string; levelId: string | null; available: number; isKit: boolean } | null
  /** Those that are open to everyone and have not ended, the cheapest first. */
  sales: HeldSale[]
  /** What is stored just as a file gives it. */
  plain: Omit<VariantFields, "title" | "pricePence" | "sale" | "stock">
}

export interface HeldOption {
  id: string
  /** Of the row that ties the option to the product. */
  linkId: string
  values: { id: string; value: string; isLinked: boolean }[]
}

/** A product as the shop holds it, with everything that an import can change. */
export interface HeldProduct extends Omit<
  StoredProduct,
  | "variants"
  | "categories"
  | "inChannel"
  | "isGiftCard"
  | "status"
  | "hasShippingProfile"
  | "keywords"
> {
  status: NonNullable<ExportedProduct["status"]>
  discountable: boolean
  /** The deepest first. */
  categoryIds: string[]
  tags: string[]
  options: HeldOption[]
  variants: HeldVariant[]
}

export interface Setting extends VatTypeIds {
  regionId: string
  categories: CategoryPaths
  now: Date
}

export function hasStarted({ startsAt }: Sale, now: Date): boolean {
  return !startsAt || new Date(startsAt) <= now
}

export function variantFieldsOf(variant: HeldVariant, { regionId, now }: Setting): VariantFields {
  const ordinary = ordinaryPrice(variant, regionId)
  const pricePence = ordinary && toPence(ordinary.amount)
  const sales = variant.sales.filter(({ pence }) => pence < (pricePence ?? Infinity))
  const sale = sales.find((each) => hasStarted(each, now)) ?? sales[0]
  return {
    ...variant.plain,
    title: variant.title,
    pricePence,
    sale: sale ? { pence: sale.pence, startsAt: sale.startsAt, endsAt: sale.endsAt } : null,
    stock: variant.isCounted ? Math.max(0, variant.stock?.available ?? 0) : null,
  }
}

/** The product as a file would give it. Both the export and the comparison with a file use this. */
export function fieldsOf(product: HeldProduct, setting: Setting): ExportedProduct {
  const { metadata } = product
  const text = (key: string): string => metadataText(metadata, key) ?? ""
  const isPrimary = (id: string): number => Number(id === metadata.primary_category_id)
  return {
    handle: product.handle,
    title: product.title,
    nativeName: product.subtitle ?? "",
    description: product.description ?? "",
    status: product.status,
    vat: VAT_CLASSES[vatClassOf(product.typeId, setting)],
    brands: metadataList(metadata, "brands"),
    categories: product.categoryIds
      .toSorted((a, b) => isPrimary(b) - isPrimary(a))
      .map((id) => setting.categories.pathOf(id)),
    tags: product.tags,
    cuisine: text("cuisine"),
    promotion:
      (["bundle", "freeDelivery"] as const).find(
        (name) => name.toLowerCase() === text("promotion").toLowerCase(),
      ) ?? "",
    ageRestricted: isAgeRestricted(metadata),
    discountable: product.discountable,
    pictures: picturesOf(product),
    backupUrl: text("backup_url"),
    videoId: text("video_id"),
    ingredients: text("ingredients") || metadataList(metadata, "ingredients").join(", "),
    label: toImportedLabel(readLabel(metadata)),
    oldAddresses: metadataList(metadata, "old_addresses"),
    variants: product.variants.map((variant) => variantFieldsOf(variant, setting)),
  }
}
