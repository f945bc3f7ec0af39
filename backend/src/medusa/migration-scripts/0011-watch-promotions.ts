import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

// Badges and remembered discounts depend on these too.
const WATCH = [
  "promotion_rule",
  "promotion_campaign_budget",
  "promotion_campaign_budget_usage",
].map(
  (table) => `
    drop trigger if exists note_catalogue_change on ${table};
    create trigger note_catalogue_change after insert or update or delete on ${table}
      for each row execute function note_catalogue_change('shop', 'id');`,
)

// To Medusa, "equals" asks that a product be in no other category, which one in a subcategory always is.
const WIDEN = `
  create or replace function widen_category_rule() returns trigger language plpgsql as $$
  begin
    new.operator = 'in';
    return new;
  end $$;

  drop trigger if exists widen_category_rule on promotion_rule;
  create trigger widen_category_rule before insert or update on promotion_rule for each row
    when (new.operator = 'eq' and new.attribute like '%product.categories.id')
    execute function widen_category_rule();

  update promotion_rule set operator = 'in' where operator = 'eq' and attribute like '%product.categories.id';`

export default async function watchPromotions({ container }: ExecArgs): Promise<void> {
  await sql(container, [...WATCH, WIDEN].join(""))
}
