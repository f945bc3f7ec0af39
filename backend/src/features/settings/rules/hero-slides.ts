import { formatRoundPence } from "#contracts/common/money"
import { type DeliveryTerms, freeDeliveryFrom } from "#contracts/delivery/option"
import type { HeroSlide } from "#contracts/settings/shop"

const THRESHOLD = "{freeDeliveryFrom}"

/** Fills in the live threshold. A slide that quotes it is left out while no delivery is free. */
export function fillSlides(slides: HeroSlide[], delivery: DeliveryTerms[]): HeroSlide[] {
  const threshold = freeDeliveryFrom(delivery)
  const fill = (text: string): string =>
    text.replaceAll(THRESHOLD, formatRoundPence(threshold ?? 0))
  return slides
    .filter(({ title, description }) => threshold || !(title + description).includes(THRESHOLD))
    .map((slide) => ({ ...slide, title: fill(slide.title), description: fill(slide.description) }))
}
