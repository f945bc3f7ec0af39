import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged } from "#contracts/common/paging"
import type { EditedLabel, LabelList, LabelQueueRow } from "#contracts/labels/label-form"
import { notFound } from "#platform/refusal"
import { sql } from "#platform/sql"
import { LIVE_CATALOGUE } from "../catalogue/live-catalogue"
import { KEYWORDS } from "./aisles"
import type { LabelledProduct } from "./rules/label-form"
import { toEditedLabel, toLabelRow } from "./rules/label-form"

// Small enough that shoppers' requests get a turn between batches.
const BATCH = 500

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

export async function readEditedLabel(
  container: MedusaContainer,
  id: string,
): Promise<EditedLabel> {
  const [product] = await sql<LabelledProduct>(container, `${PRODUCTS} and p.id = :id`, { id })
  if (!product) throw notFound("Product not found")
  return toEditedLabel(product, container.resolve(LIVE_CATALOGUE).shop.aisles)
}

/** Oldest first, and drafts too. The index cannot answer, as it may hold none of them. */
async function* labelRows(
  container: MedusaContainer,
  list: LabelList,
  q: string,
  after: string,
): AsyncGenerator<LabelQueueRow> {
  const { aisles } = container.resolve(LIVE_CATALOGUE).shop
  for (let last: string | undefined = after; last !== undefined;) {
    const batch: LabelledProduct[] = await sql<LabelledProduct>(
      container,
      `${PRODUCTS} and not p.is_giftcard and p.id > :last
         and strpos(lower(concat_ws(' ', p.metadata ->> 'brands', p.title, p.subtitle)), lower(:q)) > 0
       order by p.id limit ${BATCH}`,
      { q, last },
    )
    for (const product of batch) {
      const row = toLabelRow(product, aisles)
      if (list === "notFood" ? !row.isFood : row.lacks.length > 0) yield row
    }
    last = batch[BATCH - 1]?.id
  }
}

export async function readLabelQueue(
  container: MedusaContainer,
  { q, limit, offset }: { q: string; limit: number; offset: number },
  list: LabelList = "incomplete",
): Promise<Paged<LabelQueueRow>> {
  const page: Paged<LabelQueueRow> = { rows: [], count: 0 }
  for await (const row of labelRows(container, list, q, "")) {
    if (page.count++ >= offset && page.rows.length < limit) page.rows.push(row)
  }
  return page
}

export async function nextInLabelQueue(
  container: MedusaContainer,
  after: string,
): Promise<string | null> {
  for await (const { id } of labelRows(container, "incomplete", "", after)) return id
  return null
}
