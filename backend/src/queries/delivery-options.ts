import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeliveryOption, PriceCondition } from "../domain/delivery/delivery-option"
import { toDeliveryPrice } from "../domain/delivery/delivery-option"
import type { EnteredPrice } from "../domain/money/pence"
import { sql } from "../lib/sql"

type OptionRow = Omit<DeliveryOption, "prices"> & {
  prices: (EnteredPrice & { conditions: PriceCondition[] })[] | null
}

const RULES = "from price_rule rule where rule.price_id = price.id and rule.deleted_at is null"

// A price for the region follows the region's tax-inclusive switch, and any other the currency's.
const OPTIONS = `
  select o.id, o.name, coalesce(type.description, '') as time, type.id as "typeId",
    o.shipping_profile_id as "profileId",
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
        and not exists (select ${RULES} and attribute <> 'item_total' and value <> :regionId)
    ) as prices
  from shipping_option o
  left join shipping_option_type type on type.id = o.shipping_option_type_id
  where o.deleted_at is null and o.price_type = 'flat' and not exists (
    select from shipping_option_rule rule
    where rule.shipping_option_id = o.id and rule.deleted_at is null
      and (rule.attribute, rule.value #>> '{}') in (('enabled_in_store', 'false'), ('is_return', 'true'))
  )
  order by o.created_at, o.id`

/** The shipping options that are switched on in the store and have a price, oldest first. */
export async function readDeliveryOptions(
  container: MedusaContainer,
  regionId: string,
): Promise<DeliveryOption[]> {
  const rows = await sql<OptionRow>(container, OPTIONS, { regionId })
  return rows.flatMap(({ prices, ...option }) =>
    prices
      ? [
          {
            ...option,
            prices: prices.map(({ conditions, ...price }) => toDeliveryPrice(price, conditions)),
          },
        ]
      : [],
  )
}
