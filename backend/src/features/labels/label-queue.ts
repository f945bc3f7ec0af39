import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged } from "#contracts/common/paging"
import type { EditedLabel, LabelList, LabelQueueRow } from "#contracts/labels/label-form"
import { findLabelledProduct, labelledProducts } from "#medusa/tables/product-labels"
import { notFound } from "#platform/refusal"
import { aisles } from "./aisles"
import { toEditedLabel, toLabelRow } from "./rules/label-form"

export async function readEditedLabel(
  container: MedusaContainer,
  id: string,
): Promise<EditedLabel> {
  const product = await findLabelledProduct(container, id)
  if (!product) throw notFound("Product not found")
  return toEditedLabel(product, aisles())
}

/** The index cannot answer, as it may hold none of them. */
async function* labelRows(
  container: MedusaContainer,
  list: LabelList,
  q: string,
  after: string,
): AsyncGenerator<LabelQueueRow> {
  for await (const product of labelledProducts(container, q, after)) {
    const row = toLabelRow(product, aisles())
    if (list === "notFood" ? !row.isFood : row.lacks.length > 0) yield row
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
