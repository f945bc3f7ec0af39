import type { MedusaContainer } from "@medusajs/framework/types"
import type { LinkedItem, LinkKind, ProductLinks } from "#contracts/product-links/link"
import { sql } from "#platform/sql"
import type { Link } from "../videos/rules/library"

/** In the order they were linked. Some may no longer be on sale. */
export async function readLinkedProductIds(
  container: MedusaContainer,
  kind: LinkKind,
  id: string,
): Promise<string[]> {
  const links = await sql<{ product_id: string }>(
    container,
    "select product_id from product_link where kind = :kind and target_id = :id order by created_at, id",
    { kind, id },
  )
  return links.map(({ product_id }) => product_id)
}

export function readAllLinks(container: MedusaContainer): Promise<Link[]> {
  return sql(
    container,
    `select product_id as "productId", kind, target_id as "targetId" from product_link order by rank, id`,
  )
}

/** The products that articles name in their own lists, by id or slug. Newest article first. */
export function readMentions(container: MedusaContainer): Promise<Link[]> {
  return sql(
    container,
    `select jsonb_array_elements_text(products) as "productId", 'article' as kind, id as "targetId"
     from article order by date desc, id`,
  )
}

/** Each kind is also the name of its table. */
export function readLinkedItems(
  container: MedusaContainer,
  productId: string,
  kind: LinkKind,
): Promise<LinkedItem[]> {
  return sql(
    container,
    `select item.id, item.title from product_link link join "${kind}" item on item.id = link.target_id
     where link.product_id = :productId and link.kind = :kind and item.deleted_at is null
     order by link.rank, link.id`,
    { productId, kind },
  )
}

export async function recordExists(
  container: MedusaContainer,
  table: LinkKind | "product",
  id: string,
): Promise<boolean> {
  const text = `select id from "${table}" where id = :id and deleted_at is null`
  return (await sql(container, text, { id })).length > 0
}

export async function readProductLinks(
  container: MedusaContainer,
  productId: string,
): Promise<ProductLinks> {
  return {
    video: await readLinkedItems(container, productId, "video"),
    article: await readLinkedItems(container, productId, "article"),
  }
}
