import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"
import type { Aisles } from "./rules/aisles"
import { aislesOf } from "./rules/aisles"

/** The type and tags of the product `p`. */
export const KEYWORDS = `json_build_object(
  'type', (select value from product_type where id = p.type_id and deleted_at is null),
  'tags', array(
    select tag.value from product_tags link join product_tag tag on tag.id = link.product_tag_id
    where link.product_id = p.id and tag.deleted_at is null))`

/** Hidden categories too, so that hiding one does not change what its products are. */
export async function readAisles(container: MedusaContainer): Promise<Aisles> {
  return aislesOf(
    await sql(
      container,
      `select id, parent_category_id as "parentId", name from product_category where deleted_at is null`,
    ),
  )
}
