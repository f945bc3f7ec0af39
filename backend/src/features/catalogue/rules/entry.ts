import { readFacts } from "#contracts/catalogue/facts"
import type { Offer } from "#contracts/catalogue/listing"
import { IMPORTED_KEY, metadataList, NO_SIZE } from "#contracts/catalogue/metadata"
import type { Pack, ProductCard, Promotion, Rating } from "#contracts/catalogue/product"
import { type ByWeight, chargedPence, weighedAt } from "#contracts/catalogue/sold-by-weight"
import type { Temperature } from "#contracts/catalogue/temperature"
import { unitPrice } from "#contracts/catalogue/unit-price"
import { tidyCuisine } from "#contracts/common/cuisines"
import { toPence, withVat } from "#contracts/common/pence"
import type { PictureRef } from "#contracts/common/pictures"
import type { FoodLabel } from "#contracts/labels/food-label"
import { type DateMark, describeDate } from "#contracts/stock/date-mark"
import type { RecallNotice } from "#contracts/stock/recall-scope"
import type { VatRate } from "#contracts/vat/vat-classes"
import type { Lasting, ReducedLot } from "#features/stock"
import type { PackRow, ProductOnSale } from "#medusa/tables/products-on-sale"
import type { MultiBuy } from "#medusa/tables/promotions"
import { dealsOf, type PriceTier } from "./deals"
import { type GroupPrices, memberPrices, type PackPrices } from "./group-prices"
import { multiBuyWording } from "./multi-buy"
import { asReduced, reducedVariant } from "./reduced-packs"

export interface VariantRecord extends PackRow, PackPrices {
  /** With this, every one of its prices is per kg. */
  byWeight?: ByWeight
  groupPrices?: GroupPrices
  tiers?: PriceTier[]
  /** The soonest that a shopper could be sent. */
  date?: DateMark | null
  lasting?: Lasting[]
  reduced?: ReducedLot[]
}

/** A product that is on sale, with all that the shop works out about it. */
export interface ProductRecord extends Omit<ProductOnSale, "keywords" | "addresses" | "variants"> {
  picture: PictureRef | null
  pictures: PictureRef[]
  /** A drawing of its kind, for one with no picture. */
  placeholder?: PictureRef
  rating: Rating | null
  vat: VatRate
  multiBuy: MultiBuy | null
  /** Null for what is not food. `metadata` holds no copy of it. */
  label: FoodLabel | null
  /** Counts while its temperature is not set. */
  likelyTemperature?: Temperature
  /** Counts while nobody has said whether it is age-restricted. */
  isLikelyRestricted?: boolean
  recalls?: RecallNotice[]
  variants: [VariantRecord, ...VariantRecord[]]
}

export interface Entry {
  record: ProductRecord
  card: ProductCard
  packs: Pack[]
  /** Apart from `packs`, so that no recipe or list chooses short-dated food for a shopper. */
  clearance: { pack: Pack; variant: VariantRecord }[]
  cuisine: string | null
  offers: Offer[]
  inStock: boolean
  featured: boolean
  /** When it was added by hand. 0 if it was imported. */
  arrivedAt: number
}

const NEW_FOR_MS = 30 * 24 * 60 * 60 * 1000

const LANGUAGE_BY_SCRIPT: [RegExp, string][] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, "ja"],
  [/\p{sc=Hangul}/u, "ko"],
  [/\p{sc=Thai}/u, "th"],
  [/\p{sc=Devanagari}/u, "hi"],
]

/** Tells screen readers how to say a name, and browsers which form of a character to draw. */
function languageOf(nativeName: string, cuisine: string | null): string | null {
  const byScript = LANGUAGE_BY_SCRIPT.find(([script]) => script.test(nativeName))
  if (byScript) return byScript[1]
  if (/\p{sc=Han}/u.test(nativeName)) return cuisine === "Japanese" ? "ja" : "zh"
  return cuisine === "Vietnamese" ? "vi" : null
}

function toPack(variant: VariantRecord, record: ProductRecord, orderLimit: number | null): Pack {
  const { rate } = record.vat
  const listedPence = toPence(withVat(variant.price, rate))
  const regularPence = toPence(withVat(variant.regularPrice, rate))
  const pricePence = chargedPence(variant, variant.price, rate)
  const wasPence = chargedPence(variant, variant.regularPrice, rate)
  const reduced = wasPence > pricePence
  return {
    id: variant.id,
    sku: variant.sku,
    size: NO_SIZE.test(variant.title) ? null : variant.title,
    pricePence,
    wasPence: reduced ? wasPence : null,
    // Rounded down, because a saving must never be overstated.
    discountPercent:
      (reduced && Math.floor((100 * (regularPence - listedPence)) / regularPence)) || null,
    unitPrice: unitPrice(listedPence, variant),
    deals: dealsOf(variant, { vatRate: rate, multiBuy: record.multiBuy, orderLimit }),
    stock: variant.stock,
    ...(orderLimit && { orderLimit }),
    ...(variant.byWeight && { weighed: weighedAt(variant.byWeight, variant.price, rate) }),
    ...(variant.date && { dateNote: `${describeDate(variant.date)} or later` }),
  }
}

export function isNew(arrivedAt: number, now: number): boolean {
  return now - arrivedAt < NEW_FOR_MS
}

export function toEntry(record: ProductRecord, now: number): Entry {
  const { metadata } = record
  const facts = readFacts(metadata)
  const packs = record.variants.map((variant) => toPack(variant, record, facts.orderLimit))
  const clearance = record.variants.flatMap((ordinary) =>
    (ordinary.reduced ?? []).map((lot) => {
      const variant = reducedVariant(ordinary, lot, record.vat.rate)
      return { variant, pack: asReduced(toPack(variant, record, facts.orderLimit), lot) }
    }),
  )
  const stocked = packs.filter(({ stock }) => stock !== 0)
  const pack =
    stocked.find(({ wasPence }) => wasPence) ??
    stocked[0] ??
    clearance[0]?.pack ??
    toPack(record.variants[0], record, facts.orderLimit)
  const promotions: Promotion[] = [
    ...(pack.wasPence ? (["sale"] as const) : []),
    ...(facts.promotion ? [facts.promotion] : []),
  ]
  const cuisine = facts.cuisine ? tidyCuisine(facts.cuisine) : null
  const nativeName = record.subtitle?.trim() || null
  const arrivedAt = metadata[IMPORTED_KEY] ? 0 : record.createdAt
  return {
    record,
    arrivedAt,
    packs,
    clearance,
    cuisine,
    offers: record.multiBuy ? [...promotions, "multiBuy"] : promotions,
    inStock: stocked.length + clearance.length > 0,
    featured: record.tags.some(({ value }) => value.toLowerCase() === "featured"),
    card: {
      id: record.id,
      slug: record.handle || record.id,
      name: record.title.trim() || "Unknown Product",
      nativeName,
      nativeLanguage: nativeName && languageOf(nativeName, cuisine),
      brands: metadataList(metadata, "brands"),
      picture: record.picture ?? record.placeholder ?? null,
      pack,
      packCount: packs.length,
      isNew: isNew(arrivedAt, now),
      promotions,
      multiBuy: record.multiBuy && multiBuyWording(record.multiBuy),
      rating: record.rating,
      ageRestricted: facts.ageRestricted ?? record.isLikelyRestricted ?? false,
      temperature: facts.temperature || (record.likelyTemperature ?? "ambient"),
    },
  }
}

/** The entry as a member of these groups sees it. */
export function toMemberEntry(entry: Entry, groupIds: string[]): Entry {
  const { record } = entry
  if (!record.variants.some(({ groupPrices }) => groupIds.some((id) => groupPrices?.[id])))
    return entry
  const priced = (variant: VariantRecord): VariantRecord => ({
    ...variant,
    ...memberPrices(variant, variant.groupPrices, groupIds),
    tiers: variant.tiers?.map((tier) => ({
      ...tier,
      ...memberPrices(tier, tier.groupPrices, groupIds),
    })),
  })
  const [first, ...others] = record.variants
  return toEntry({ ...record, variants: [priced(first), ...others.map(priced)] }, Date.now())
}

/** Every pack that can be in a cart. */
export function everyPack({ packs, clearance }: Entry): Pack[] {
  return [...packs, ...clearance.map(({ pack }) => pack)]
}
