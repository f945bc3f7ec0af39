import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

const GROUP_LISTS = `
  select list.id, jsonb_array_elements_text(
    case jsonb_typeof(rule.value) when 'array' then rule.value else jsonb_build_array(rule.value) end) as group_id
  from price_list list join price_list_rule rule on rule.price_list_id = list.id and rule.deleted_at is null
  where rule.attribute = 'customer.groups.id' and list.status = 'active' and list.deleted_at is null`

/** Of these price sets, those on which each customer group has a price list. */
export function readGroupPriceSets(
  container: MedusaContainer,
  priceSetIds: string[],
): Promise<{ groupId: string; priceSetIds: string[] }[]> {
  return sql(
    container,
    `select group_id as "groupId", array_agg(distinct price_set_id) as "priceSetIds"
     from (${GROUP_LISTS}) lists join price on price.price_list_id = lists.id and price.deleted_at is null
     where price_set_id = any(:priceSetIds) group by 1`,
    { priceSetIds },
  )
}

export async function readPricedGroups(container: MedusaContainer): Promise<Set<string>> {
  const rows = await sql<{ id: string }>(
    container,
    `select distinct group_id as id from (${GROUP_LISTS}) lists`,
  )
  return new Set(rows.map(({ id }) => id))
}
