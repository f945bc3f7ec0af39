import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

export interface RunningPromotion {
  id: string
  code: string
  automatic: boolean
  forDelivery: boolean
}

const RUNNING = `
  from promotion p
  join promotion_application_method method on method.promotion_id = p.id and method.deleted_at is null
  left join promotion_campaign campaign on campaign.id = p.campaign_id and campaign.deleted_at is null
  where p.deleted_at is null and p.status = 'active' and (p.limit is null or p.used < p.limit)
    and coalesce(campaign.starts_at <= now(), true) and coalesce(campaign.ends_at > now(), true)`

/** The automatic promotions, and those with one of these codes in any letter case. */
export function readPromotions(
  container: MedusaContainer,
  codes: string[],
): Promise<RunningPromotion[]> {
  return sql<RunningPromotion>(
    container,
    `select p.id, p.code, p.is_automatic as automatic,
       method.target_type = 'shipping_methods' as "forDelivery"
     ${RUNNING} and (p.is_automatic or lower(trim(p.code)) = any(:codes)) order by p.id`,
    { codes: codes.map((code) => code.trim().toLowerCase()) },
  )
}

export function readMultiBuys(container: MedusaContainer): Promise<MultiBuy[]> {
  return sql<MultiBuy>(
    container,
    `select method.buy_rules_min_quantity as buy, method.apply_to_quantity as get,
       coalesce((
         select json_agg(json_build_object(
           'attribute', rule.attribute, 'operator', rule.operator,
           'values', array(
             select value from promotion_rule_value
             where promotion_rule_id = rule.id and deleted_at is null order by 1)
         ) order by rule.id)
         from promotion_rule rule where rule.deleted_at is null and rule.id in (
           select promotion_rule_id from application_method_buy_rules where application_method_id = method.id
           union select promotion_rule_id from application_method_target_rules where application_method_id = method.id)
       ), '[]') as rules
     ${RUNNING} and p.is_automatic and p.type = 'buyget' and method.type = 'percentage' and method.value = 100
       and not exists (
         select from promotion_promotion_rule link join promotion_rule rule on rule.id = link.promotion_rule_id
         where link.promotion_id = p.id and rule.deleted_at is null and rule.attribute <> 'currency_code')
     order by p.id`,
  )
}

/** A rule of a Medusa promotion, such as `items.product.categories.id in [...]`. */
export interface PromotionRule {
  attribute: string
  operator: string
  values: string[]
}

/** A running buy-get promotion that needs no code and gives its items away. */
export interface MultiBuy {
  buy: number
  get: number
  rules: PromotionRule[]
}
