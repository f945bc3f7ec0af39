import type { Settings } from "#contracts/settings/inputs"
import type { ShopIds } from "#contracts/settings/shop"
import { takesLivePayments } from "#platform/environment"
import { mirror } from "#platform/mirrors"
import { sql } from "#platform/sql"
import { DEFAULT_SETTINGS } from "./rules/default-settings"
import { vatNumberInForce } from "./rules/vat-registration"

export type DemoState = "seeding" | "seeded" | "none"

export interface Shop {
  ids: ShopIds
  hasDemoData: boolean
  /** As stored, but for the VAT number, which is empty unless VAT is charged under it. */
  settings: Settings
}

export const currentShop = mirror(["shop"], async (container): Promise<Shop> => {
  const [row] = await sql<{ stored: Partial<Settings> & { ids: ShopIds; demo: DemoState } }>(
    container,
    "select json_object_agg(id, content -> 'value') as stored from shop_setting",
  )
  if (!row?.stored) throw new Error("The shop has not been set up")
  const { ids, demo, ...saved } = row.stored
  const settings = { ...DEFAULT_SETTINGS, ...saved }
  const hasDemoData = demo === "seeded"
  const vatNumber = vatNumberInForce(settings.details.vatNumber, {
    hasDemoData,
    live: takesLivePayments(),
  })
  return {
    ids,
    hasDemoData,
    settings: { ...settings, details: { ...settings.details, vatNumber } },
  }
})
