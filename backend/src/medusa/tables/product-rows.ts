import { generateEntityId } from "@medusajs/framework/utils"
import type { References } from "../../features/import/references"
import type { HeldOption } from "../../features/import/rules/plan/held-product"
import type { ProductPlan } from "../../features/import/rules/plan/plan-product"
import { mergeLabel } from "../../features/import/rules/read/imported-product"
import { readLabel } from "../../features/labels/rules/stored-label"
import { vatTypeId } from "../../features/vat/rules/vat-types"
import { addPackRows } from "./pack-rows"
import type { RowBatch } from "./row-batch"

/** `sources` says which address each fetched picture came from. */
export type PlanToWrite = ProductPlan & { sources?: Record<string, string> }

/** Null removes a key. */
function metadataOf(
  { held, changes, sources }: PlanToWrite,
  categoryIds: string[] | undefined,
): Record<string, unknown> {
  const entries = Object.entries({
    brands: changes.brands?.join(", "),
    cuisine: changes.cuisine,
    promotion: changes.promotion,
    age_restricted: changes.ageRestricted,
    backup_url: changes.backupUrl,
    video_id: changes.videoId,
    ingredients: changes.ingredients,
    label: changes.label && mergeLabel(readLabel(held?.metadata ?? {}), changes.label),
    primary_category_id: categoryIds && (categoryIds[0] ?? ""),
    old_addresses: changes.oldAddresses?.length ? changes.oldAddresses : undefined,
    picture_sources: sources,
  }).filter(([, value]) => (held ? value !== undefined : value))
  return Object.fromEntries(entries.map(([key, value]) => [key, value || null]))
}

function addPictureRows(batch: RowBatch, product_id: string, { held, changes }: ProductPlan): void {
  if (!changes.pictures) return
  const images = held?.images ?? []
  for (const { id, url } of images) {
    if (!changes.pictures.includes(url))
      batch.add("update", "image", { id, deleted_at: new Date() })
  }
  for (const [rank, url] of changes.pictures.entries()) {
    // A picture keeps its id, by which variants refer to it.
    const kept = images.find((image) => image.url === url)
    if (kept) batch.add("update", "image", { id: kept.id, rank })
    else batch.add("insert", "image", { id: generateEntityId("", "img"), product_id, url, rank })
  }
}

function addSizeOption(batch: RowBatch, product_id: string): HeldOption {
  const [id, linkId] = [generateEntityId("", "opt"), generateEntityId("", "prodopt")]
  batch.add("insert", "product_option", { id, title: "Size", is_exclusive: true })
  batch.add("insert", "product_product_option", { id: linkId, product_id, product_option_id: id })
  return { id, linkId, values: [] }
}

export function addProductRows(batch: RowBatch, plan: PlanToWrite, references: References): void {
  const { held, changes } = plan
  const product_id = held?.id ?? generateEntityId("", "prod")
  const categoryIds = changes.categories && [
    ...new Set(changes.categories.flatMap((path) => references.categories.find(path) ?? [])),
  ]
  batch.add(held ? "update" : "insert", "product", {
    id: product_id,
    handle: held ? undefined : changes.handle,
    title: changes.title,
    subtitle: changes.nativeName === "" ? null : changes.nativeName,
    description: changes.description,
    status: changes.status ?? (held ? undefined : "published"),
    discountable: changes.discountable,
    thumbnail: changes.pictures && (changes.pictures[0] ?? null),
    type_id: changes.vat === undefined ? undefined : vatTypeId(changes.vat, references),
    metadata: metadataOf(plan, categoryIds),
  })
  addPictureRows(batch, product_id, plan)

  if (held && categoryIds) batch.add("remove", "product_category_product", { product_id })
  for (const product_category_id of categoryIds ?? []) {
    batch.add("insert", "product_category_product", { product_id, product_category_id })
  }
  if (held && changes.tags) batch.add("remove", "product_tags", { product_id })
  for (const tag of new Set(changes.tags)) {
    batch.add("insert", "product_tags", { product_id, product_tag_id: references.tagIds.get(tag) })
  }
  if (!held) {
    batch.add("insert", "product_sales_channel", {
      id: generateEntityId("", "prodsc"),
      product_id,
      sales_channel_id: references.salesChannelId,
    })
    batch.add("insert", "product_shipping_profile", {
      id: generateEntityId("", "prodsp"),
      product_id,
      shipping_profile_id: references.shippingProfileId,
    })
  }

  const options = structuredClone(held?.options ?? [])
  let rank = Math.max(-1, ...(held?.variants ?? []).map((variant) => variant.rank))
  for (const pack of plan.packs) {
    if (!pack.held && options.length === 0) options.push(addSizeOption(batch, product_id))
    addPackRows(
      batch,
      pack,
      { productId: product_id, options, rank: pack.held?.rank ?? ++rank },
      references,
    )
  }
}
