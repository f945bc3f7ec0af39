import type { Offer } from "#contracts/catalogue/listing"
import { readPackSize, unitPrice } from "#contracts/catalogue/pack-size"
import type { Pack, ProductCard, Promotion, Rating } from "#contracts/catalogue/product"
import type { EnteredPrice } from "#contracts/common/pence"
import { toPence, withVat } from "#contracts/common/pence"
import type { PictureRef } from "#contracts/common/pictures"
import type { FoodLabel } from "#contracts/labels/food-label"

export interface VatRate {
  id: string | null
  code: string
  name: string
  rate: number
}

export interface VariantRecord {
  id: string
  title: string
  sku: string | null
  barcode: string | null
  priceSetId: string
  price: EnteredPrice
  regularPrice: EnteredPrice
  stock: number | null
  weightGrams: number | null
  boxCm: (number | null)[]
}

/** A product that is on sale, as Medusa holds it. */
export interface ProductRecord {
  id: string
  handle: string
  title: string
  subtitle: string | null
  description: string
  metadata: Record<string, unknown>
  picture: PictureRef | null
  pictures: PictureRef[]
  categoryIds: string[]
  tags: { id: string; value: string }[]
  typeId: string | null
  collectionId: string | null
  shippingProfileId: string | null
  discountable: boolean
  createdAt: number
  updatedAt: number
  unitsSold: number
  rating: Rating | null
  vat: VatRate
  multiBuy: string | null
  /** Null for what is not food. */
  label: FoodLabel | null
  variants: [VariantRecord, ...VariantRecord[]]
}

export interface Entry {
  record: ProductRecord
  card: ProductCard
  packs: Pack[]
  cuisine: string | null
  offers: Offer[]
  inStock: boolean
  featured: boolean
}

const NEW_FOR_MS = 30 * 24 * 60 * 60 * 1000
// Medusa's name for the only variant of a product without options.
export const NO_SIZE = /^(default( variant| title)?|each)$/i

export function metadataText(metadata: Record<string, unknown>, key: string): string | null {
  const value = metadata[key]
  return typeof value === "string" && value.trim() ? value.trim() : null
}

/** A JSON list, or text split at commas that are outside brackets. */
export function metadataList(metadata: Record<string, unknown>, key: string): string[] {
  const value = metadata[key]
  const items = Array.isArray(value) ? value : splitList(metadataText(metadata, key) ?? "")
  return [...new Set(items.map((item) => String(item).trim()).filter(Boolean))]
}

export function isAgeRestricted(metadata: Record<string, unknown>): boolean {
  return /^(true|yes|y|1)$/i.test(String(metadata.age_restricted))
}

function splitList(text: string): unknown[] {
  if (text.startsWith("[")) {
    try {
      return JSON.parse(text) as unknown[]
    } catch {
      // Plain text that happens to start with a bracket.
    }
  }
  return text.split("\n").flatMap(splitOutsideBrackets)
}

function splitOutsideBrackets(line: string): string[] {
  const items: string[] = []
  let [depth, start] = [0, 0]
  for (const { 0: mark, index } of line.matchAll(/[,()[\]]/g)) {
    if ("([".includes(mark)) depth += 1
    else if (mark !== ",") depth = Math.max(0, depth - 1)
    else if (depth === 0) {
      items.push(line.slice(start, index))
      start = index + 1
    }
  }
  return [...items, line.slice(start)]
}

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

function toPack(variant: VariantRecord, rate: number): Pack {
  const pricePence = toPence(withVat(variant.price, rate))
  const regularPence = toPence(withVat(variant.regularPrice, rate))
  const reduced = regularPence > pricePence
  return {
    id: variant.id,
    sku: variant.sku,
    size: NO_SIZE.test(variant.title) ? null : variant.title,
    pricePence,
    wasPence: reduced ? regularPence : null,
    // Rounded down, because a saving must never be overstated.
    discountPercent:
      (reduced && Math.floor((100 * (regularPence - pricePence)) / regularPence)) || null,
    unitPrice: unitPrice(pricePence, readPackSize(variant.title)),
    stock: variant.stock,
  }
}

export function toEntry(record: ProductRecord, now: number): Entry {
  const { metadata } = record
  const packs = record.variants.map((variant) => toPack(variant, record.vat.rate))
  const stocked = packs.filter(({ stock }) => stock !== 0)
  const pack =
    stocked.find(({ wasPence }) => wasPence) ??
    stocked[0] ??
    toPack(record.variants[0], record.vat.rate)
  const marked = metadataText(metadata, "promotion")?.toLowerCase()
  const promotions: Promotion[] = [
    ...(pack.wasPence ? (["sale"] as const) : []),
    ...(["bundle", "freeDelivery"] as const).filter((name) => name.toLowerCase() === marked),
  ]
  const cuisine = metadataText(metadata, "cuisine")
  const nativeName = record.subtitle?.trim() || null
  return {
    record,
    packs,
    cuisine,
    offers: record.multiBuy ? [...promotions, "multiBuy"] : promotions,
    inStock: stocked.length > 0,
    featured: record.tags.some(({ value }) => value.toLowerCase() === "featured"),
    card: {
      id: record.id,
      slug: record.handle || record.id,
      name: record.title.trim() || "Unknown Product",
      nativeName,
      nativeLanguage: nativeName && languageOf(nativeName, cuisine),
      brands: metadataList(metadata, "brands"),
      picture: record.picture,
      pack,
      packCount: packs.length,
      isNew: now - record.createdAt < NEW_FOR_MS,
      promotions,
      multiBuy: record.multiBuy,
      rating: record.rating,
      ageRestricted: isAgeRestricted(metadata),
    },
  }
}
