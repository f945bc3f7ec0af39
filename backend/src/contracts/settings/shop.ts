import type { PictureRef } from "../common/pictures"
import type { VatTypeIds } from "../vat/vat-classes"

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

export interface HeroSlide {
  id: string
  image: PictureRef
  title: string
  description: string
  buttonText: string
  buttonLink: string
}

/** The Medusa records that make up the UK shop, noted when it was set up. */
export interface ShopIds extends VatTypeIds {
  regionId: string
  salesChannelId: string
  stockLocationId: string
  shippingProfileId: string
}
