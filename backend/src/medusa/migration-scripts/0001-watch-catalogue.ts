import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "../lib/sql"

/** Table, kind of change, and the column that says which record it concerns. */
const WATCHED: [string, string, string][] = [
  ["product", "product", "id"],
  ["product_variant", "product", "product_id"],
  ["image", "product", "product_id"],
  ["product_tags", "product", "product_id"],
  ["product_category_product", "product", "product_id"],
  ["product_sales_channel", "product", "product_id"],
  ["product_shipping_profile", "product", "product_id"],
  ["product_review", "product", "product_id"],
  ["product_variant_price_set", "variant", "variant_id"],
  ["product_variant_inventory_item", "variant", "variant_id"],
  ["price", "price_set", "price_set_id"],
  ["price_list", "price_list", "id"],
  ["price_list_rule", "price_list", "price_list_id"],
  ["inventory_level", "inventory_item", "inventory_item_id"],
  ["order", "order", "id"],
  ["price_preference", "everything", "id"],
  ["product_tag", "everything", "id"],
  ["sales_channel_stock_location", "everything", "id"],
  ["price_rule", "price", "price_id"],
  ["product_category", "shop", "id"],
  ["tax_rate", "shop", "id"],
  ["tax_rate_rule", "shop", "id"],
  ["shipping_option", "shop", "id"],
  ["shipping_option_rule", "shop", "id"],
  ["shipping_option_type", "shop", "id"],
  ["shipping_option_price_set", "shop", "id"],
  ["promotion", "shop", "id"],
  ["promotion_application_method", "shop", "id"],
  ["promotion_rule_value", "shop", "id"],
  ["promotion_campaign", "shop", "id"],
  ["shop_setting", "shop", "id"],
  ["video", "library", "id"],
  ["article", "library", "id"],
  ["product_link", "library", "id"],
  ["video_views", "views", "video_id"],
]

/**
 * Medusa's events live in memory and miss some writes, so the database itself logs what the
 * search index must read again. This runs after the migrations because link tables come last.
 */
export default async function watchCatalogue({ container }: ExecArgs): Promise<void> {
  const statements = WATCHED.map(
    ([table, kind, column]) => `
      drop trigger if exists note_catalogue_change on "${table}";
      create trigger note_catalogue_change after insert or update or delete on "${table}"
        for each row execute function note_catalogue_change('${kind}', '${column}');`,
  )
  await sql(container, statements.join(""))
}
