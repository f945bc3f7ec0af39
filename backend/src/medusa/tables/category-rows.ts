import type { MedusaContainer } from "@medusajs/framework/types"
import type { CategoryRow } from "#contracts/catalogue/category-form"
import { sql } from "#platform/sql"

const TREE = `
  with recursive live as (
    select *, row_number() over (order by rank, id) as place, is_internal or not is_active as off
    from product_category where deleted_at is null
  ), tree as (
    select id, cast('{}' as text[]) as ancestors, name as full_name, array[place] as places, off
    from live where parent_category_id is null
    union all
    select c.id, ancestors || tree.id, full_name || ' › ' || c.name, places || c.place, tree.off or c.off
    from live c join tree on c.parent_category_id = tree.id
  )`

/** Every category, including those that shoppers cannot see. Counting their products reads the whole catalogue. */
export function readCategoryRows(container: MedusaContainer): Promise<CategoryRow[]> {
  return sql(
    container,
    `${TREE}
     select id, name, description, coalesce(parent_category_id, '') as "parentId",
       coalesce(metadata ->> 'icon', '') as icon, coalesce(metadata ->> 'picture', '') as picture,
       ancestors as "ancestorIds", full_name as "fullName", tree.off as hidden,
       (select count(*)::int from product_category_product link
        join product p on p.id = link.product_id and p.deleted_at is null
        where link.product_category_id = tree.id) as "productCount"
     from tree join live using (id) order by places`,
  )
}

export function readCategoryNames(
  container: MedusaContainer,
): Promise<Pick<CategoryRow, "id" | "fullName">[]> {
  return sql(container, `${TREE} select id, full_name as "fullName" from tree order by places`)
}
