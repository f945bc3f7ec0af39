import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { warningFor } from "../domain/labels/warnings"
import { profileOf } from "../lib/requests"
import { LIVE_CATALOGUE } from "../search/live-catalogue"

/** A product's card or page has a `pack`, and a cart's or order's line has a `packId`. */
type MaybeProduct = { slug?: unknown; pack?: { id?: string }; packId?: string } | null | undefined

/**
 * Adds a warning to every product in a reply as it leaves. No route can forget to, and nothing
 * that is cached or stored ever holds one.
 */
export function warnOfAllergens(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  const { avoid } = profileOf(req)
  if (avoid.length === 0) return next()
  const { index } = req.scope.resolve(LIVE_CATALOGUE)

  function warned(_key: string, value: MaybeProduct): unknown {
    const packId = value?.slug ? (value.pack?.id ?? value.packId) : undefined
    const warning = packId && warningFor(index.pack(packId)?.entry.record.label ?? null, avoid)
    return warning ? { ...value, warning } : value
  }

  res.json = (body: unknown): MedusaResponse => res.type("json").send(JSON.stringify(body, warned))
  next()
}
