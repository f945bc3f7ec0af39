import { metadataList } from "#contracts/catalogue/metadata"
import {
  BRANDS_TOO_LONG,
  brandsFit,
  MAX_DESCRIPTION_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PICTURES,
  TOO_MANY_PICTURES,
} from "#contracts/catalogue/product-form"
import { picturesOf } from "./stored-product"

export interface LimitedFields {
  title?: string | null
  description?: string | null
  thumbnail?: string | null
  images?: { url: string }[] | null
  metadata?: Record<string, unknown> | null
}

/** The maximums that a product in Medusa's own shape goes over, in one message. */
export function limitsBroken(product: LimitedFields): string | null {
  const images = product.images ?? []
  const pictures = picturesOf({ thumbnail: product.thumbnail ?? null, images })
  const faults = [
    (product.title ?? "").length > MAX_NAME_LENGTH &&
      `Product name is too long (maximum ${MAX_NAME_LENGTH} characters)`,
    (product.description ?? "").length > MAX_DESCRIPTION_LENGTH &&
      `Product description is too long (maximum ${MAX_DESCRIPTION_LENGTH} characters)`,
    !brandsFit(metadataList(product.metadata ?? {}, "brands")) && BRANDS_TOO_LONG,
    Math.max(images.length, pictures.length) > MAX_PICTURES && TOO_MANY_PICTURES,
  ].filter(Boolean)
  return faults.length > 0 ? `Validation failed: ${faults.join(", ")}` : null
}
