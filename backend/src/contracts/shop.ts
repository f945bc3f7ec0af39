import type { AccountSummary } from "./account"
import type { CartSummary } from "./cart"
import type { PictureRef } from "./catalogue"

export const SOCIAL_NETWORKS = [
  "Facebook",
  "Instagram",
  "YouTube",
  "TikTok",
  "Xiaohongshu",
] as const
export type SocialNetwork = (typeof SOCIAL_NETWORKS)[number]

/** An empty string means that the owner has not set it, and pages leave it out. */
export interface ShopDetails {
  name: string
  tagline: string
  supportEmail: string
  supportPhone: string
  supportHours: string
  companyName: string
  companyNumber: string
  vatNumber: string
  address: string
  social: Record<SocialNetwork, string>
}

export interface VatRegistration {
  chargesVat: boolean
}

export interface HeroSlide {
  id: string
  image: PictureRef
  title: string
  description: string
  buttonText: string
  buttonLink: string
}

/** A delivery option as advertised, before any cart is known. */
export interface DeliveryTerms {
  id: string
  name: string
  time: string
  pricePence: number
  /** The value of goods from which it can be chosen. */
  availableFromPence: number | null
  freeFromPence: number | null
  nextDay: boolean
  /** The shopper comes to the shop for it. */
  collection: boolean
}

/** What `npm run doctor` needs to know from the shop's own data. */
export interface Readiness {
  hasDemoData: boolean
  missingDetails: string[]
  productsOnSale: number
  deliveryOptions: number
  stuckMail: number
  incompleteLabels: number
}

export type PaymentMode = "stripe" | "demo" | "off"

/** What the header and footer of every page need. */
export interface Frame {
  shop: ShopDetails
  delivery: DeliveryTerms[]
  payments: PaymentMode
  hasDemoData: boolean
  cart: CartSummary
  account: AccountSummary | null
}

/** The least that goods must come to for some delivery to cost nothing. */
export function freeDeliveryFrom(delivery: DeliveryTerms[]): number | null {
  const thresholds = delivery.flatMap(({ freeFromPence, collection }) =>
    freeFromPence && !collection ? [freeFromPence] : [],
  )
  return thresholds.length ? Math.min(...thresholds) : null
}
