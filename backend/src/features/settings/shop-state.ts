import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeliveryTerms } from "#contracts/delivery/option"
import type { Settings } from "#contracts/settings/inputs"
import { readDeliveryOptions } from "#medusa/tables/delivery-options"
import { readMultiBuys } from "#medusa/tables/promotions"
import type { VatRates } from "#medusa/tables/vat-rates"
import { NO_VAT_RATES, readVatRates } from "#medusa/tables/vat-rates"
import { takesLivePayments } from "#platform/environment"
import { pictureRef } from "#platform/signing"
import { sql } from "#platform/sql"
import type { CategoryRecord } from "../catalogue/rules/category-tree"
import type { MultiBuy } from "../catalogue/rules/multi-buy"
import type { DeliveryOption } from "../delivery/rules/delivery-option"
import { toTerms } from "../delivery/rules/delivery-option"
import { readAisles } from "../labels/aisles"
import type { Aisles } from "../labels/rules/aisles"
import type { VatTypeIds } from "../vat/rules/vat-types"
import { DEFAULT_SETTINGS } from "./rules/default-settings"
import { vatNumberInForce } from "./rules/vat-registration"

/** The Medusa records that make up the UK shop, noted when it was set up. */
export interface ShopIds extends VatTypeIds {
  regionId: string
  salesChannelId: string
  stockLocationId: string
  shippingProfileId: string
}

export type DemoState = "seeding" | "seeded" | "none"

/** Everything shop-wide that pages and prices depend on. */
export interface ShopState {
  ids: ShopIds
  hasDemoData: boolean
  /** As stored, but for the VAT number, which is empty unless VAT is charged under it. */
  settings: Settings
  categories: CategoryRecord[]
  aisles: Aisles
  vat: VatRates
  delivery: DeliveryOption[]
  multiBuys: MultiBuy[]
}

async function readCategories(container: MedusaContainer): Promise<CategoryRecord[]> {
  const rows = await sql<CategoryRecord>(
    container,
    `select id, parent_category_id as "parentId", name, description,
       metadata ->> 'picture' as picture, metadata ->> 'icon' as icon
     from product_category where deleted_at is null and is_active and not is_internal order by rank, id`,
  )
  return rows.map((row) => ({
    ...row,
    picture: pictureRef(row.picture),
    icon: pictureRef(row.icon),
  }))
}

export async function readShopState(container: MedusaContainer): Promise<ShopState> {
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
  const [categories, aisles, vat, delivery, multiBuys] = await Promise.all([
    readCategories(container),
    readAisles(container),
    vatNumber ? readVatRates(container) : NO_VAT_RATES,
    readDeliveryOptions(container),
    readMultiBuys(container),
  ])
  return {
    ids,
    hasDemoData,
    settings: { ...settings, details: { ...settings.details, vatNumber } },
    categories,
    aisles,
    vat,
    delivery,
    multiBuys,
  }
}

export function deliveryTerms({ delivery, vat }: ShopState): DeliveryTerms[] {
  return delivery.map((option) => toTerms(option, vat.standard.rate))
}
