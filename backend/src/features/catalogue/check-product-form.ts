import type { MedusaContainer } from "@medusajs/framework/types"
import { drainedWeightFault, readDrainedGrams } from "#contracts/catalogue/drained-weight"
import {
  DESCRIPTION_TOO_LONG,
  NAME_TOO_LONG,
  type ProductForm,
  productFormSchema,
} from "#contracts/catalogue/product-form"
import { stepFault } from "#contracts/catalogue/sold-by-weight"
import { readCategoryRows } from "#medusa/tables/category-rows"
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

function missingFields(form: ProductForm, isNew: boolean): Record<string, string> {
  const fields: Record<string, string> = {}
  if (!form.name) fields.name = "Enter the product's name"
  if (!form.description) fields.description = "Enter a description"
  if (isNew && !form.primaryCategoryId) fields.primaryCategoryId = "Choose a category"
  if (isNew && form.pictures.length === 0) fields.pictures = "Upload a main product image"
  for (const [index, { price, stock, stockShown }] of form.packs.entries()) {
    if (!price) fields[`packs.${index}.price`] = "Please enter a valid price"
    if (!stock && stockShown !== null) {
      fields[`packs.${index}.stock`] = "Please enter a valid stock quantity"
    }
  }
  return fields
}

/** A product made on another screen may lack a picture or a category, and can still be edited. */
export async function checkProductForm(
  container: MedusaContainer,
  parsed: ProductForm,
  isNew: boolean,
): Promise<ProductForm> {
  const form = {
    ...parsed,
    pictures: [...new Set(parsed.pictures)].filter(Boolean),
    categoryIds: [...new Set([parsed.primaryCategoryId, ...parsed.categoryIds])].filter(Boolean),
  }
  const fields = missingFields(form, isNew)
  if (Object.keys(fields).length > 0) {
    const message = `Please fill in all required fields${isNew ? " and upload a main product image" : ""}`
    throw new Refusal({ code: "invalid", message, fields })
  }
  if (isNew && (form.packs.length === 0 || form.packs.some(({ price }) => Number(price) === 0))) {
    throw wrongField("packs.0.price", "Please enter a valid price")
  }
  for (const [index, { size, drainedWeight }] of form.packs.entries()) {
    const unweighable = form.soldBy && stepFault(size)
    if (unweighable) throw wrongField(`packs.${index}.size`, unweighable)
    const fault =
      !form.soldBy &&
      drainedWeightFault({ title: size, drainedGrams: readDrainedGrams(drainedWeight) })
    if (fault) throw wrongField(`packs.${index}.${drainedWeight ? "drainedWeight" : "size"}`, fault)
  }
  const known = new Set((await readCategoryRows(container)).map(({ id }) => id))
  if (!form.categoryIds.every((id) => known.has(id))) {
    throw wrongField("categoryIds", "One of these categories no longer exists")
  }
  return form
}
