import type { UnitPrice } from "../common/money"
import type { PictureRef } from "../common/pictures"
import type { RecallNotice } from "../stock/recall-scope"
import type { Temperature } from "./temperature"
import type { Weighed } from "./weighed"

export type Promotion = "sale" | "bundle" | "freeDelivery"

/** A price that has a condition, as in "3 for £2.40" or "£1.50 each for 10 or more". */
export interface Deal {
  terms: string
  unitPrice: UnitPrice | null
}

/** One size of a product. Prices are shelf prices: whole pence, VAT included. */
export interface Pack {
  id: string
  sku: string | null
  size: string | null
  pricePence: number
  wasPence: number | null
  discountPercent: number | null
  unitPrice: UnitPrice | null
  /** A multi-buy comes first. */
  deals: Deal[]
  /** Units that can be bought now, or null where stock is not counted. */
  stock: number | null
  /** The most that one order can hold of this and the product's other packs together. */
  orderLimit?: number
  /** Such as "Best before 14 March 2027 or later", which picking then keeps to. */
  dateNote?: string
  /** It is one marked-down batch, so its date is shown wherever its price is. */
  clearing?: true
  /** It is sold by weight, so `pricePence` and `wasPence` are the ceiling of one step. */
  weighed?: Weighed
}

export interface Rating {
  /** In stars, to one decimal place. */
  average: number
  count: number
}

export interface Warned {
  /** Why it may not suit the shopper's allergens. Added to a reply as it leaves, and never stored. */
  warning?: string
}

export interface ProductCard extends Warned {
  id: string
  slug: string
  name: string
  nativeName: string | null
  nativeLanguage: string | null
  brands: string[]
  picture: PictureRef | null
  /** The size that the card shows and adds. */
  pack: Pack
  /** The product's page would open at another pack, so a link must name this one. */
  linksToPack?: true
  packCount: number
  isNew: boolean
  promotions: Promotion[]
  /** The wording of a running multi-buy promotion, such as "3 for 2". */
  multiBuy: string | null
  /** Null until a buyer has reviewed it. */
  rating: Rating | null
  ageRestricted: boolean
  temperature: Temperature
}

export interface CategoryLink {
  slug: string
  name: string
}

export interface Category extends CategoryLink {
  id: string
  picture: PictureRef | null
}

export interface CategoryNode extends Category {
  children: CategoryNode[]
}

/** A food label in the words that the product's page shows. */
export interface LabelView {
  sections: { title: string; rows: Record<string, string> }[]
  facts: Record<string, string>
  missing: string | null
  note: string
}

export interface ProductDetail extends ProductCard {
  description: string
  /** Emphasis is between pairs of asterisks. */
  ingredients: string[]
  /** Null for what is not food. */
  label: LabelView | null
  cuisine: string | null
  pictures: PictureRef[]
  /** With any that are reduced to clear. */
  packs: Pack[]
  recalls: RecallNotice[]
  zeroRated: boolean
  categories: CategoryLink[]
  breadcrumb: CategoryLink[]
}
