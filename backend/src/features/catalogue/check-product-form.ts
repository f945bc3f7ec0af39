import type { MedusaContainer } from "@medusajs/framework/types"
import { drainedWeightFault, readDrainedGrams } from "#contracts/catalogue/drained-weight"
import { NO_SIZE } from "#contracts/catalogue/metadata"
import { readPackSize } from "#contracts/catalogue/pack-size"
import {
  DESCRIPTION_TOO_LONG,
  NAME_TOO_LONG,
  type ProductForm,
  productFormSchema,
} from "#contracts/catalogue/product-form"
import { stepFault } from "#contracts/catalogue/sold-by-weight"
import { holdsUnconfirmed } from "#features/vat"
import { readCategoryNames } from "#medusa/tables/category-rows"
import { refuseMissingPictures } from "#platform/pictures/check-picture"
import { parseOrRefuse, Refusal, wrongField } from "#platform/refusal"

export function parseProductForm(body: unknown): ProductForm {
  try {
    return parseOrRefuse(productFormSchema, body)
  } catch (error) {
    if (error instanceof Refusal && [NAME_TOO_LONG, DESCRIPTION_TOO_LONG].includes(error.message)) {
      throw new Refusal({
        ...error.body,
        message: "Please fix the validation errors before submitting",
      })
    }
    throw error
  }
}

function missingFields(form: ProductForm, was: ProductForm | null): Record<string, string> {
  const isNew = !was
  const fields: Record<string, string> = {}
  if (!form.name) fields.name = "Enter the product's name"
  if (!form.description && was?.description !== "") fields.description = "Enter a description"
  if (isNew && !form.primaryCategoryId) fields.primaryCategoryId = "Choose a category"
  if (isNew && form.pictures.length === 0) fields.pictures = "Upload a main product image"
  if (!form.vat && form.published && was?.vat !== "" && holdsUnconfirmed())
    fields.vat = "Choose its VAT class"
  for (const [index, { price, stock, stockShown }] of form.packs.entries()) {
    if (!price) fields[`packs.${index}.price`] = "Please enter a valid price"
    if (!stock && stockShown !== null) {
      fields[`packs.${index}.stock`] = "Please enter a valid stock quantity"
    }
  }
  return fields
}

/** "1kg" and "1000 g" are one size, but "6 x 330 ml" is not "1.98 l", nor "Beef / 120 g" "Prawn / 120 g". */
function sizeKey(size: string): string {
  const typed = NO_SIZE.test(size) ? "" : size.toLowerCase().replace(/\s/g, "")
  const measured = /^[\d.,]+[a-z]+$/.test(typed) && readPackSize(size)
  return measured ? `${measured.amount}${measured.unit}` : typed
}

/** Twins that came from another screen are let be, so that the rest can still be edited. */
function refuseTwinSizes({ packs }: ProductForm, was: ProductForm | null): void {
  const keys = packs.map(({ size }) => sizeKey(size))
  const twin = packs.findLastIndex(
    ({ id, size }, index) =>
      size !== was?.packs.find((pack) => pack.id === id)?.size &&
      keys.some((key, other) => other !== index && key === keys[index]),
  )
  if (twin >= 0) throw wrongField(`packs.${twin}.size`, "Give each pack a different size")
}

/** A product that was imported, or made on another screen, may lack a description, a picture or a category, and can still be edited. */
export async function checkProductForm(
  container: MedusaContainer,
  parsed: ProductForm,
  was: ProductForm | null,
): Promise<ProductForm> {
  const isNew = !was
  const form = {
    ...parsed,
    pictures: [...new Set(parsed.pictures)].filter(Boolean),
    categoryIds: [...new Set([parsed.primaryCategoryId, ...parsed.categoryIds])].filter(Boolean),
  }
  const fields = missingFields(form, was)
  if (Object.keys(fields).length > 0) {
    const message = `Please fill in all required fields${isNew ? " and upload a main product image" : ""}`
    throw new Refusal({ code: "invalid", message, fields })
  }
  if (isNew && form.packs.length === 0)
    throw wrongField("packs.0.price", "Please enter a valid price")
  refuseTwinSizes(form, was)
  for (const [index, { size, drainedWeight, price }] of form.packs.entries()) {
    if (Number(price) === 0) throw wrongField(`packs.${index}.price`, "Please enter a valid price")
    const unweighable = form.soldBy && stepFault(size)
    if (unweighable) throw wrongField(`packs.${index}.size`, unweighable)
    const fault =
      !form.soldBy &&
      drainedWeightFault({ title: size, drainedGrams: readDrainedGrams(drainedWeight) })
    if (fault) throw wrongField(`packs.${index}.${drainedWeight ? "drainedWeight" : "size"}`, fault)
  }
  await refuseMissingPictures(container, { backupUrl: form.backupUrl }, [was?.backupUrl ?? ""])
  const known = new Set((await readCategoryNames(container)).map(({ id }) => id))
  if (!form.categoryIds.every((id) => known.has(id))) {
    throw wrongField("categoryIds", "One of these categories no longer exists")
  }
  return form
}
