import type { MedusaContainer, UpdateProductDTO } from "@medusajs/framework/types"
import { ProductStatus } from "@medusajs/framework/utils"
import { createProductsWorkflow, deleteProductsWorkflow } from "@medusajs/medusa/core-flows"
import { DRAINED_WEIGHT_KEY, readDrainedGrams } from "#contracts/catalogue/drained-weight"
import { factsAsMetadata } from "#contracts/catalogue/facts"
import { NO_SIZE } from "#contracts/catalogue/metadata"
import { type ProductForm, productFormSchema } from "#contracts/catalogue/product-form"
import type { ShopIds } from "#contracts/settings/stored"
import { VAT_CONFIRMED_KEY } from "#contracts/vat/unconfirmed"
import { VAT_CLASSES } from "#contracts/vat/vat-classes"
import { currentShop } from "#features/settings"
import { vatClassOf, vatTypeId } from "#features/vat"
import { ordinaryPrice } from "#medusa/rules/prices"
import { readCategoryNames } from "#medusa/tables/category-rows"
import type { StoredProduct } from "#medusa/tables/stored-products"
import { withLock } from "#platform/locks"
import { mergeEdit } from "#platform/merge-edit"
import { addOnce } from "#platform/once"
import { Refusal } from "#platform/refusal"
import type { Asker } from "#platform/requests"
import { checkProductForm, parseProductForm } from "./check-product-form"
import { openStock, saveTypedStock, withoutSales } from "./form-stock"
import { freeHandle } from "./free-handle"
import { editProductWorkflow, type ProductChanges } from "./product-workflows"
import { isAgeRestricted, type JudgedProduct, toEditedProduct } from "./rules/stored-product"
import { categoryNames } from "./save-category"
import { findStoredProduct, readStoredProduct } from "./stored-products"

const UNSIZED = "each"
const LABELS = { categoryIds: "Categories", vat: "VAT", packs: "Pack", size: "Pack size" }

/** Medusa merges these into a product's metadata, and removes a key that is given as "". */
function metadataOf(
  form: ProductForm,
  wasRestricted = false,
): Record<string, string | number | boolean> {
  // A box that was left as it was shown decides nothing, so the shop goes on working it out.
  const ageRestricted = form.ageRestricted === wasRestricted ? undefined : form.ageRestricted
  return {
    brands: form.brands.join(", "),
    primary_category_id: form.primaryCategoryId,
    [VAT_CONFIRMED_KEY]: form.vat ? true : "",
    ...factsAsMetadata({ ...form, ageRestricted }),
  }
}

function typeIdOf({ vat }: ProductForm, ids: ShopIds): string | null {
  return vat ? vatTypeId(VAT_CLASSES[vat], ids) : null
}

function packMetadata(drainedWeight: string): Record<string, number | ""> {
  return { [DRAINED_WEIGHT_KEY]: readDrainedGrams(drainedWeight) ?? "" }
}

async function createProduct(
  container: MedusaContainer,
  id: string,
  form: ProductForm,
): Promise<string> {
  const { ids } = currentShop()
  const packs = form.packs.map((pack) => ({ ...pack, size: pack.size || UNSIZED }))
  const sizes = packs.map(({ size }) => size)

  return withLock(container, "add-product", async () => {
    const product = {
      id,
      title: form.name,
      subtitle: form.nativeName || undefined,
      handle: await freeHandle(container, "product", form.name),
      description: form.description,
      status: form.published ? ProductStatus.PUBLISHED : ProductStatus.DRAFT,
      images: form.pictures.map((url) => ({ url })),
      category_ids: form.categoryIds,
      type_id: typeIdOf(form, ids) ?? undefined,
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
    await createProductsWorkflow(container).run({ input: { products: [product] } })
    return id
  })
}

/** Prices are the last thing that Medusa makes, so a product with none was cut short, and is cleared away. */
async function findCreated(container: MedusaContainer, id: string): Promise<string | null> {
  const product = await findStoredProduct(container, id)
  if (!product) return null
  if (product.variants.some(({ prices }) => prices.length > 0)) return id
  await deleteProductsWorkflow(container).run({ input: { ids: [id] } })
  return null
}

/** The form for a new product knows its packs only by their order. */
async function correctProduct(
  container: MedusaContainer,
  id: string,
  { base, ...body }: Record<string, unknown>,
  asker: Asker,
): Promise<void> {
  const stored = await readStoredProduct(container, id)
  const [before, after] = [parseProductForm(base), parseProductForm(body)]
  if (after.packs.length !== stored.variants.length) {
    const message = `${stored.title} was added by your earlier press. Add or remove its sizes on its own page.`
    throw new Refusal({ code: "changed", message })
  }
  const units = before.packs.map(({ stock }) => Number(stock))
  const named = (form: ProductForm): ProductForm => ({
    ...form,
    packs: form.packs.map((pack, rank) => ({
      ...pack,
      id: stored.variants[rank]?.id ?? "",
      stockShown: units[rank] ?? 0,
    })),
  })
  await openStock(container, stored, units, asker.authorId)
  await editProduct(container, id, { ...body, ...named(after), base: named(before) }, asker)
}

/** Gives the new product's id. */
export async function addProduct(
  container: MedusaContainer,
  body: unknown,
  asker: Asker,
): Promise<string> {
  const form = await checkProductForm(container, parseProductForm(body), null)
  const added = await addOnce(container, asker, body, {
    prefix: "prod",
    add: (id) => createProduct(container, id, form),
    find: (id) => findCreated(container, id),
    edit: (id, edit) => correctProduct(container, id, edit, asker),
  })
  const units = form.packs.map(({ stock }) => Number(stock))
  await openStock(container, await readStoredProduct(container, added), units, asker.authorId)
  return added
}

function productChanges(
  stored: JudgedProduct,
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
    type_id: typeIdOf(form, ids) ?? otherTypeId,
    ...(!stored.hasShippingProfile && { shipping_profile_id: ids.shippingProfileId }),
    metadata: metadataOf(form, isAgeRestricted(stored)),
  }
}

function packChanges(
  stored: StoredProduct,
  form: ProductForm,
  ids: ShopIds,
): ProductChanges["variants"] {
  return form.packs.map((pack) => {
    const variant = stored.variants.find(({ id }) => id === pack.id)
    if (!variant) {
      const message = "One of these packs has been deleted. Reload the page to see the rest."
      throw new Refusal({ code: "changed", message })
    }
    const amount = Number(pack.price)
    const current = ordinaryPrice(variant, ids.regionId)
    // Medusa deletes any price that is left out, such as one for ten or more.
    const others = variant.prices.filter((price) => price !== current)
    return {
      id: variant.id,
      title: pack.size || (NO_SIZE.test(variant.title) ? variant.title : UNSIZED),
      ...(pack.drainedWeight !== (variant.drainedWeight ?? "") && {
        metadata: packMetadata(pack.drainedWeight),
      }),
      ...(current?.amount !== amount && {
        prices: [...others, { ...current, currency_code: "gbp", amount }],
      }),
    }
  })
}

async function mergedForm(
  container: MedusaContainer,
  stored: JudgedProduct,
  body: unknown,
): Promise<ProductForm> {
  const typed = new Map(parseProductForm(body).packs.map((pack) => [pack.id, pack]))
  const { form } = toEditedProduct(stored, currentShop().ids)
  const packs = await Promise.all(
    form.packs.map((pack) => withoutSales(container, stored, pack, typed.get(pack.id))),
  )
  const wording = { labels: LABELS, titles: categoryNames(await readCategoryNames(container)) }
  const merged = mergeEdit(productFormSchema, body, { ...form, packs }, wording)
  return { ...merged, packs: [...new Map(merged.packs.map((pack) => [pack.id, pack])).values()] }
}

/** The stock goes last, since it cannot be refused. A repeat finishes what a crash left. */
export function editProduct(
  container: MedusaContainer,
  id: string,
  body: unknown,
  { authorId }: Asker,
): Promise<void> {
  return withLock(container, `edit-product:${id}`, async () => {
    const { ids } = currentShop()
    const stored = await readStoredProduct(container, id)
    const merged = await mergedForm(container, stored, body)
    const form = await checkProductForm(container, merged, toEditedProduct(stored, ids).form)
    await editProductWorkflow(container).run({
      input: {
        product: productChanges(stored, form, ids),
        variants: packChanges(stored, form, ids),
      },
    })
    await saveTypedStock(container, stored, form.packs, authorId)
  })
}
