import type { MedusaContainer } from "@medusajs/framework/types"
import type { EnteredPrice } from "#contracts/common/pence"
import { sql } from "#platform/sql"

/** `postcodes` is Medusa's `postal_expression`, which can be any JSON. */
export interface GeoZone {
  type: string
  country: string
  province: string | null
  city: string | null
  postcodes: unknown
}

export interface StoredOption {
  id: string
  name: string
  time: string
  active: boolean
  collection: boolean
  typeId: string | null
  profileId: string | null
  /** It belongs to a shipping profile that the owner made. */
  isSpecial: boolean
  zones: GeoZone[]
  plan: unknown
  demoPostcode: string | null
  prices: (EnteredPrice & { conditions: PriceCondition[] })[] | null
}

const RULES = "from price_rule rule where rule.price_id = price.id and rule.deleted_at is null"

const hasRule = (attribute: string, value: string): string => `exists (
  select from shipping_option_rule rule where rule.shipping_option_id = o.id and rule.deleted_at is null
    and rule.attribute = '${attribute}' and rule.value #>> '{}' = '${value}')`

// A price for the region follows the region's tax-inclusive switch, and any other the currency's.
const OPTIONS = `
  select o.id, o.name, coalesce(type.description, '') as time, type.id as "typeId",
    o.shipping_profile_id as "profileId", not ${hasRule("enabled_in_store", "false")} as active,
    exists (
      select from service_zone zone join fulfillment_set f on f.id = zone.fulfillment_set_id
      where zone.id = o.service_zone_id and f.type = 'pickup'
    ) as collection,
    o.shipping_profile_id <> (select content #>> '{value,shippingProfileId}' from shop_setting where id = 'ids') as "isSpecial",
    o.metadata -> 'plan' as plan, o.metadata ->> 'demo_postcode' as "demoPostcode",
    array(
      select json_build_object('type', type, 'country', lower(country_code), 'province', province_code,
        'city', city, 'postcodes', postal_expression)
      from geo_zone where service_zone_id = o.service_zone_id and deleted_at is null order by id
    ) as zones,
    (
      select json_agg(json_build_object(
        'pounds', price.amount,
        'includesVat', coalesce((
          select is_tax_inclusive from price_preference
          where deleted_at is null and (value = 'gbp' or value in (select value ${RULES}))
          order by value = 'gbp' limit 1
        ), false),
        'conditions', coalesce((
          select json_agg(json_build_object('operator', operator, 'pounds', value::numeric))
          ${RULES} and attribute = 'item_total'
        ), '[]')
      ) order by price.id)
      from shipping_option_price_set link
      join price on price.price_set_id = link.price_set_id and price.deleted_at is null
      where link.shipping_option_id = o.id and link.deleted_at is null and price.currency_code = 'gbp'
        and not exists (select ${RULES} and attribute <> 'item_total' and value <> (
          select content #>> '{value,regionId}' from shop_setting where id = 'ids'))
    ) as prices
  from shipping_option o
  left join shipping_option_type type on type.id = o.shipping_option_type_id
  where o.deleted_at is null and o.price_type = 'flat' and not ${hasRule("is_return", "true")}
  order by o.created_at, o.id`

export function readStoredOptions(container: MedusaContainer): Promise<StoredOption[]> {
  return sql(container, OPTIONS)
}

/** The option with this id, or those of the zone, fulfilment set or stock location that has it. */
export function findOptionsUnder(
  container: MedusaContainer,
  id: string,
): Promise<{ id: string; name: string }[]> {
  return sql(
    container,
    `select o.id, o.name from shipping_option o join service_zone zone on zone.id = o.service_zone_id
     left join location_fulfillment_set link on link.fulfillment_set_id = zone.fulfillment_set_id and link.deleted_at is null
     where o.deleted_at is null and :id in (o.id, zone.id, zone.fulfillment_set_id, link.stock_location_id)
     order by o.id`,
    { id },
  )
}

/** Orders with this option that are on the payment page, have yet to be sent, or may need a new slot. */
export async function countWaitingOrders(container: MedusaContainer, id: string): Promise<number> {
  const [waiting] = await sql<{ count: number }>(
    container,
    `select count(*)::int from (
       select id from checkout
       where status in ('open', 'placing') and goods #>> '{shipping_methods,0,shipping_option_id}' = :id
       union select o.id from "order" o
       join order_shipping link on link.order_id = o.id and link.version = o.version
       join order_shipping_method m on m.id = link.shipping_method_id
       where m.shipping_option_id = :id and o.status = 'pending' and o.deleted_at is null
         and o.id in (select order_id from order_record where to_send or (slot is not null and status = 'Shipped'))) waiting`,
    { id },
  )
  return waiting?.count ?? 0
}

export interface PriceCondition {
  operator: string
  pounds: number
}
