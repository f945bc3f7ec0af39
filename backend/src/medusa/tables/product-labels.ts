import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

export interface Keywords {
  type: string | null
  tags: string[]
}

/** All that a product's food label is judged by. */
export interface LabelledProduct {
  id: string
  name: string
  title: string
  subtitle: string | null
  keywords: Keywords
  metadata: Record<string, unknown>
  categoryIds: string[]
  variants: { title: string }[]
}

/** The type and tags of the product `p`. */
export const KEYWORDS = `json_build_object(
  'type', (select value from product_type where id = p.type_id and deleted_at is null),
  'tags', array(
    select tag.value from product_tags link join product_tag tag on tag.id = link.product_tag_id
    where link.product_id = p.id and tag.deleted_at is null))`

const PRODUCTS = `
  select p.id, concat_ws(' ', p.metadata ->> 'brands', p.title) as name, p.title, p.subtitle,
    ${KEYWORDS} as keywords,
    coalesce(p.metadata, '{}') as metadata,
    array(select product_category_id from product_category_product where product_id = p.id) as "categoryIds",
    (
      select coalesce(json_agg(json_build_object('title', title)), '[]')
      from product_variant where product_id = p.id and deleted_at is null
    ) as variants
  from product p where p.deleted_at is null`

export async function findLabelledProduct(
  container: MedusaContainer,
  id: string,
): Promise<LabelledProduct | undefined> {
  return (await sql<LabelledProduct>(container, `${PRODUCTS} and p.id = :id`, { id }))[0]
}

/** Oldest first, and drafts too. */
export async function* labelledProducts(
  container: MedusaContainer,
  q: string,
  after: string,
): AsyncGenerator<LabelledProduct> {
  // Small enough that shoppers' requests get a turn between batches.
  const size = 500
  for (let last: string | undefined = after; last !== undefined;) {
    const batch: LabelledProduct[] = await sql(
      container,
      `${PRODUCTS} and not p.is_giftcard and p.id > :last
       and strpos(lower(concat_ws(' ', p.metadata ->> 'brands', p.title, p.subtitle)), lower(:q)) > 0
       order by p.id limit :size`,
      { q, last, size },
    )
    yield* batch
    last = batch[size - 1]?.id
  }
}
