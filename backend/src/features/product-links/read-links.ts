import type { MedusaContainer } from "@medusajs/framework/types"
import type { LinkedItem, LinkKind, ProductLinks } from "#contracts/product-links/link"
import { sql } from "#platform/sql"
import { Links } from "./rules/links"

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

/** In the order of a product's page. */
export async function readLinks(container: MedusaContainer, kind: LinkKind): Promise<Links> {
  const text = `select product_id as "productId", target_id as "targetId" from product_link
    where kind = :kind order by rank, id`
  return new Links(await sql(container, text, { kind }))
}

/** Each kind is also the name of its table. */
export function readLinkedItems(
  container: MedusaContainer,
  productId: string,
  kind: LinkKind,
): Promise<LinkedItem[]> {
  return sql(
    container,
    `select item.id, item.title from product_link link join ${kind} item on item.id = link.target_id
     where link.product_id = :productId and link.kind = :kind and item.deleted_at is null
     order by link.rank, link.id`,
    { productId, kind },
  )
}

export async function recordExists(
  container: MedusaContainer,
  table: LinkKind,
  id: string,
): Promise<boolean> {
  const text = `select id from ${table} where id = :id and deleted_at is null`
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
