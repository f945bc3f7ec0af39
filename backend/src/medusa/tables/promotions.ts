import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

/** A rule of a Medusa promotion, such as `items.product.categories.id in [...]`. */
export interface PromotionRule {
  attribute: string
  operator: string
  values: string[]
}

export interface RunningPromotion {
  id: string
  code: string
  automatic: boolean
  forDelivery: boolean
  /** What goods must meet for it to come off them. */
  targetRules: PromotionRule[]
  /** What goods must meet to earn it, or null unless it is a buy-get promotion. */
  buyRules: PromotionRule[] | null
  /** Whether it asks about more than its own goods, such as who is buying or what the order comes to. */
  conditional: boolean
}

/** A running buy-get promotion that gives its items away, to anyone and with no code. */
export interface MultiBuy {
  buy: number
  get: number
  /** Medusa's cap on the free items in an order. */
  maxQuantity: number
  /** What its campaign may still give away, or null if that is not capped. */
  budgetPence: number | null
  rules: PromotionRule[]
}

// Every product is read again when a multi-buy changes, so a budget is followed only near its end.
const MOST_BUDGET_PENCE = 10_000

const RUNNING = `
  from promotion p
  join promotion_application_method method on method.promotion_id = p.id and method.deleted_at is null
  left join promotion_campaign campaign on campaign.id = p.campaign_id and campaign.deleted_at is null
  left join promotion_campaign_budget budget
    on budget.campaign_id = campaign.id and budget.deleted_at is null and budget.limit > 0
  where p.deleted_at is null and p.status = 'active' and (p.limit is null or p.used < p.limit)
    and coalesce(campaign.starts_at <= now(), true) and coalesce(campaign.ends_at > now(), true)`

const BUY_RULES =
  "select promotion_rule_id from application_method_buy_rules where application_method_id = method.id"
const TARGET_RULES =
  "select promotion_rule_id from application_method_target_rules where application_method_id = method.id"
const RULE_VALUES =
  "select value from promotion_rule_value where promotion_rule_id = rule.id and deleted_at is null"

const HAS_CONDITIONS = `exists (
  select from promotion_promotion_rule link join promotion_rule rule on rule.id = link.promotion_rule_id
  where link.promotion_id = p.id and rule.deleted_at is null
    and not (rule.attribute = 'currency_code' and rule.operator in ('eq', 'in') and 'gbp' in (${RULE_VALUES})))`

function rulesAmong(ids: string): string {
  return `coalesce((
    select json_agg(json_build_object(
      'attribute', rule.attribute, 'operator', rule.operator, 'values', array(${RULE_VALUES} order by 1)
    ) order by rule.id)
    from promotion_rule rule where rule.deleted_at is null and rule.id in (${ids})
  ), '[]')`
}

/** The automatic promotions, and those with one of these codes in any letter case. */
export function readPromotions(
  container: MedusaContainer,
  codes: string[],
): Promise<RunningPromotion[]> {
  return sql<RunningPromotion>(
    container,
    `select p.id, p.code, p.is_automatic as automatic,
       method.target_type = 'shipping_methods' as "forDelivery", ${rulesAmong(TARGET_RULES)} as "targetRules",
       case when p.type = 'buyget' then ${rulesAmong(BUY_RULES)} end as "buyRules",
       ${HAS_CONDITIONS} or coalesce(budget.type not in ('spend', 'usage'), false) as conditional
     ${RUNNING} and (p.is_automatic or lower(trim(p.code)) = any(:codes)) order by p.id`,
    { codes: codes.map((code) => code.trim().toLowerCase()) },
  )
}

/** In the order in which Medusa applies them. It gives nothing for one with no rule on what is bought. */
export function readMultiBuys(container: MedusaContainer): Promise<MultiBuy[]> {
  return sql<MultiBuy>(
    container,
    `select method.buy_rules_min_quantity as buy, method.apply_to_quantity as get,
       coalesce(method.max_quantity, 1) as "maxQuantity",
       case when budget.type = 'spend'
         then least(floor(100 * (budget.limit - budget.used)), ${MOST_BUDGET_PENCE})::int end as "budgetPence",
       ${rulesAmong(`${BUY_RULES} union ${TARGET_RULES}`)} as rules
     ${RUNNING} and p.is_automatic and p.type = 'buyget' and method.type = 'percentage' and method.value = 100
       and method.target_type <> 'shipping_methods' and coalesce(method.currency_code, 'gbp') = 'gbp'
       and method.buy_rules_min_quantity > 0 and method.apply_to_quantity between 1 and coalesce(method.max_quantity, 1)
       and (budget.id is null or budget.type in ('spend', 'usage') and budget.used < budget.limit)
       and exists (select from promotion_rule where deleted_at is null and id in (${BUY_RULES}))
       and not ${HAS_CONDITIONS}
     order by buy desc, get desc, p.id`,
  )
}
