import type { PictureRef } from "../common/pictures"

export const SOCIAL_NETWORKS = [
  "Facebook",
  "Instagram",
  "YouTube",
  "TikTok",
  "Xiaohongshu",
] as const

export interface HeroSlide {
  id: string
  image: PictureRef
  title: string
  description: string
  buttonText: string
  buttonLink: string
}
