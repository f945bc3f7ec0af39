import { fullName } from "#contracts/catalogue/naming"
import type { PictureRef } from "#contracts/common/pictures"
import type { PackEntry } from "#features/catalogue"

export interface WantedPack {
  name: string
  path: string
  picture: PictureRef | null
}

export function toWantedPack({ entry: { card }, pack }: PackEntry): WantedPack {
  return {
    name: fullName({ ...card, brand: card.brands.join(", "), size: pack.size }),
    path: `/product/${encodeURIComponent(card.slug)}?size=${pack.id}`,
    picture: card.picture,
  }
}
