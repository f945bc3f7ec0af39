import type { EditedProduct, ProductForm, ProductRow } from "#contracts/catalogue/product-form"
import { sum, toPence } from "#contracts/common/pence"
import type { VatTypeIds } from "../../vat/rules/vat-types"
import { vatClassOf } from "../../vat/rules/vat-types"
import { isAgeRestricted, metadataList, metadataText, NO_SIZE } from "./entry"

interface StoredPrice {
  id: string
  currency_code: string
  amount: number
  min_quantity: number | null
  max_quantity: number | null
  rules: Record<string, string>
}

export interface StoredVariant {
  id: string
  title: string
  /** Outside price lists, the most specific first. */
  prices: StoredPrice[]
  stock: { itemId: string; hasLevel: boolean; available: number } | null
}

/** Any product as Medusa holds it, on sale or not. */
export interface StoredProduct {
  id: string
  handle: string
  title: string
  subtitle: string | null
  description: string | null
  status: string
  thumbnail: string | null
  isGiftCard: boolean
  typeId: string | null
  metadata: Record<string, unknown>
  images: { id: string; url: string }[]
  /** The deepest first. */
  categories: { id: string; name: string }[]
  inChannel: boolean
  hasShippingProfile: boolean
  /** Kept off sale until its food label is complete. */
  awaitsLabel: boolean
  variants: StoredVariant[]
}

/** The price that a shopper pays for one, when there is no sale. */
export function ordinaryPrice(
  { prices }: Pick<StoredVariant, "prices">,
  regionId: string,
): StoredPrice | undefined {
  return prices.find(
    ({ currency_code, min_quantity, rules }) =>
      currency_code === "gbp" &&
      (min_quantity ?? 0) <= 1 &&
      Object.values(rules).every((value) => value === regionId),
  )
}

export function picturesOf({
  thumbnail,
  images,
}: Pick<StoredProduct, "thumbnail"> & { images: { url: string }[] }): string[] {
  return [...new Set([thumbnail ?? "", ...images.map(({ url }) => url)])].filter(Boolean)
}

function stockOf({ stock }: StoredVariant): number | null {
  return stock && Math.max(0, stock.available)
}

function primaryCategory({
  categories,
  metadata,
}: StoredProduct): { id: string; name: string } | undefined {
  return categories.find(({ id }) => id === metadata.primary_category_id) ?? categories[0]
}

function obstaclesOf(product: StoredProduct, regionId: string): string[] {
  const { status, isGiftCard, inChannel, variants } = product
  return [
    status !== "published" && "It is not published.",
    isGiftCard && "It is a gift card, which the shop does not sell.",
    product.awaitsLabel && "Its food label is incomplete.",
    !inChannel && "It is not in the Online shop sales channel.",
    !variants.some((variant) => ordinaryPrice(variant, regionId)) &&
      "It has no variant with a price in pounds.",
  ].filter((reason) => reason !== false)
}

export function toProductRow(product: StoredProduct, regionId: string): ProductRow {
  const prices = product.variants.flatMap((pack) => ordinaryPrice(pack, regionId)?.amount ?? [])
  const stocks = product.variants.flatMap((pack) => stockOf(pack) ?? [])
  return {
    id: product.id,
    name: product.title,
    picture: picturesOf(product)[0] ?? "",
    category: primaryCategory(product)?.name ?? null,
    pricePence: prices.length > 0 ? toPence(Math.min(...prices)) : null,
    packCount: product.variants.length,
    stock: stocks.length > 0 ? sum(stocks) : null,
    available: obstaclesOf(product, regionId).length === 0,
  }
}

export function toEditedProduct(
  product: StoredProduct,
  ids: VatTypeIds & { regionId: string },
): EditedProduct {
  const { regionId } = ids
  const { metadata, variants } = product
  const promotion = metadataText(metadata, "promotion")?.toLowerCase()
  const form: ProductForm = {
    name: product.title,
    nativeName: product.subtitle ?? "",
    description: product.description ?? "",
    brands: metadataList(metadata, "brands"),
    primaryCategoryId: primaryCategory(product)?.id ?? "",
    categoryIds: product.categories.map(({ id }) => id),
    pictures: picturesOf(product),
    backupUrl: metadataText(metadata, "backup_url") ?? "",
    video: metadataText(metadata, "video_id") ?? "",
    vat: vatClassOf(product.typeId, ids),
    promotion:
      (["bundle", "freeDelivery"] as const).find((name) => name.toLowerCase() === promotion) ?? "",
    ageRestricted: isAgeRestricted(metadata),
    published: product.status === "published",
    packs: variants.map((variant) => ({
      id: variant.id,
      size: NO_SIZE.test(variant.title) ? "" : variant.title,
      price: ordinaryPrice(variant, regionId)?.amount.toFixed(2) ?? "",
      stock: String(stockOf(variant) ?? ""),
      stockShown: stockOf(variant),
    })),
  }
  const isSoldOut = variants.length > 0 && variants.every((variant) => stockOf(variant) === 0)
  return {
    id: product.id,
    slug: product.handle,
    form,
    obstacles: obstaclesOf(product, regionId),
    warnings: isSoldOut ? ["It is out of stock."] : [],
  }
}
