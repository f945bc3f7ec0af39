import type { MedusaContainer, UpdateProductDTO } from "@medusajs/framework/types"
import { ProductStatus } from "@medusajs/framework/utils"
import { DRAINED_WEIGHT_KEY, readDrainedGrams } from "#contracts/catalogue/drained-weight"
import { factsAsMetadata } from "#contracts/catalogue/facts"
import { NO_SIZE } from "#contracts/catalogue/metadata"
import type { ProductForm } from "#contracts/catalogue/product-form"
import type { ShopIds } from "#contracts/settings/stored"
import { VAT_CLASSES } from "#contracts/vat/vat-classes"
import { currentShop } from "#features/settings"
import { vatClassOf, vatTypeId } from "#features/vat"
import { ordinaryPrice } from "#medusa/rules/prices"
import type { StoredProduct } from "#medusa/tables/stored-products"
import { withLock } from "#platform/locks"
import { Refusal, wrongField } from "#platform/refusal"
import { checkProductForm } from "./check-product-form"
import { freeHandle } from "./free-handle"
import { addProductWorkflow, editProductWorkflow, type ProductChanges } from "./product-workflows"
import { readStoredProduct } from "./stored-products"

const UNSIZED = "each"

/** Medusa merges these into a product's metadata, and removes a key that is given as "". */
function metadataOf(form: ProductForm): Record<string, string | number | true> {
  return {
    brands: form.brands.join(", "),
    primary_category_id: form.primaryCategoryId,
    ...factsAsMetadata(form),
  }
}

function packMetadata(drainedWeight: string): Record<string, number | ""> {
  return { [DRAINED_WEIGHT_KEY]: readDrainedGrams(drainedWeight) ?? "" }
}

/** Gives the new product's id. */
export async function addProduct(container: MedusaContainer, body: unknown): Promise<string> {
  const { ids } = currentShop()
  const form = await checkProductForm(container, body, true)
  const packs = form.packs.map((pack) => ({ ...pack, size: pack.size || UNSIZED }))
  const sizes = packs.map(({ size }) => size)
  const repeat = sizes.findIndex((size, index) => sizes.indexOf(size) < index)
  if (repeat >= 0) throw wrongField(`packs.${repeat}.size`, "Give each pack a different size")

  return withLock(container, "add-product", async () => {
    const product = {
      title: form.name,
      subtitle: form.nativeName || undefined,
      handle: await freeHandle(container, "product", form.name),
      description: form.description,
      status: form.published ? ProductStatus.PUBLISHED : ProductStatus.DRAFT,
      images: form.pictures.map((url) => ({ url })),
      category_ids: form.categoryIds,
      type_id: vatTypeId(VAT_CLASSES[form.vat], ids) ?? undefined,
      shipping_profile_id: ids.shippingProfileId,
      sales_channels: [{ id: ids.salesChannelId }],
      metadata: Object.fromEntries(Object.entries(metadataOf(form)).filter(([, value]) => value)),
      options: [{ title: "Size", values: sizes }],
      variants: packs.map(({ size, drainedWeight, price }, rank) => ({
        title: size,
        ...(drainedWeight && { metadata: packMetadata(drainedWeight) }),
        variant_rank: rank,
        options: { Size: size },
        manage_inventory: true,
        prices: [{ currency_code: "gbp", amount: Number(price) }],
      })),
    }
    const stock = Object.fromEntries(packs.map((pack) => [pack.size, Number(pack.stock)]))
    const { result } = await addProductWorkflow(container).run({
      input: { product, stock, locationId: ids.stockLocationId },
    })
    return result
  })
}

function productChanges(
  stored: StoredProduct,
  form: ProductForm,
  ids: ShopIds,
): ProductChanges["product"] {
  const otherTypeId = vatClassOf(stored.typeId, ids) === "standard" ? stored.typeId : null
  const status: UpdateProductDTO["status"] = form.published ? "published" : "draft"
  return {
    id: stored.id,
    title: form.name,
    subtitle: form.nativeName || null,
    description: form.description,
    ...(form.published !== (stored.status === "published") && { status }),
    thumbnail: form.pictures[0] ?? null,
    // A picture keeps its id, by which variants refer to it.
    images: form.pictures.map((url) => stored.images.find((image) => image.url === url) ?? { url }),
    category_ids: form.categoryIds,
    type_id: vatTypeId(VAT_CLASSES[form.vat], ids) ?? otherTypeId,
    ...(!stored.hasShippingProfile && { shipping_profile_id: ids.shippingProfileId }),
    metadata: metadataOf(form),
  }
}

function packChanges(
  stored: StoredProduct,
  form: ProductForm,
  ids: ShopIds,
): Omit<ProductChanges, "product"> {
  const changes: Omit<ProductChanges, "product"> = { variants: [], newLevels: [], adjustments: [] }
  for (const pack of new Map(form.packs.map((each) => [each.id, each])).values()) {
    const variant = stored.variants.find(({ id }) => id === pack.id)
    if (!variant) {
      const message = "One of these packs has been deleted. Reload the page to see the rest."
      throw new Refusal({ code: "changed", message })
    }
    const amount = Number(pack.price)
    const current = ordinaryPrice(variant, ids.regionId)
    // Medusa deletes any price that is left out, such as one for ten or more.
    const others = variant.prices.filter((price) => price !== current)
    changes.variants.push({
      id: variant.id,
      title: pack.size || (NO_SIZE.test(variant.title) ? variant.title : UNSIZED),
      ...(pack.drainedWeight !== (variant.drainedWeight ?? "") && {
        metadata: packMetadata(pack.drainedWeight),
      }),
      ...(current?.amount !== amount && {
        prices: [...others, { ...current, currency_code: "gbp", amount }],
      }),
    })

    const { stock } = variant
    if (!stock || pack.stockShown === null || Number(pack.stock) === pack.stockShown) continue
    const level = { inventory_item_id: stock.itemId, location_id: ids.stockLocationId }
    const wanted = Math.max(0, Math.max(0, stock.available) + Number(pack.stock) - pack.stockShown)
    if (stock.hasLevel) changes.adjustments.push({ ...level, adjustment: wanted - stock.available })
    else changes.newLevels.push({ ...level, stocked_quantity: wanted })
  }
  return changes
}

/** Stock moves by the difference that was typed, so a sale made meanwhile still counts. */
export async function editProduct(
  container: MedusaContainer,
  id: string,
  body: unknown,
): Promise<void> {
  const form = await checkProductForm(container, body, false)
  await withLock(container, `edit-product:${id}`, async () => {
    const { ids } = currentShop()
    const stored = await readStoredProduct(container, id)
    await editProductWorkflow(container).run({
      input: { product: productChanges(stored, form, ids), ...packChanges(stored, form, ids) },
    })
  })
}
