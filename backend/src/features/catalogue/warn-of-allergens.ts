import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { FoodLabel } from "#contracts/labels/food-label"
import { profileOf, warningFor, warningForAll } from "#features/labels"
import { productIndex } from "./product-index"
import { variantOf } from "#contracts/catalogue/pack-id"

/** A product's card or page has a `pack`, a cart's or order's line a `packId`, and a cart a `quoteId`. */
interface MaybeGoods {
  slug?: unknown
  pack?: { id?: string }
  packId?: string
  quoteId?: string
  lines?: { packId: string }[]
}

/**
 * Adds a warning to every product and cart in a reply as it leaves. No route can forget to, and nothing
 * that is cached or stored ever holds one.
 */
export function warnOfAllergens(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  const { avoid } = profileOf(req)
  if (avoid.length === 0) return next()

  const labelOf = (packId: string): FoodLabel | null =>
    productIndex.pack(variantOf(packId))?.entry.record.label ?? null

  function warningOf({ slug, pack, packId = pack?.id, quoteId, lines }: MaybeGoods): string {
    if (slug && packId) return warningFor(labelOf(packId), avoid)
    if (!quoteId || !lines) return ""
    return warningForAll(
      lines.map((line) => labelOf(line.packId)),
      avoid,
    )
  }

  function warned(_key: string, value: MaybeGoods | null | undefined): unknown {
    const warning = value && warningOf(value)
    return warning ? { ...value, warning } : value
  }

  res.json = (body: unknown): MedusaResponse => res.type("json").send(JSON.stringify(body, warned))
  next()
}
