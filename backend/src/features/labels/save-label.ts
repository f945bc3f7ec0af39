import type { MedusaContainer } from "@medusajs/framework/types"
import { updateProductsWorkflow } from "@medusajs/medusa/core-flows"
import { catchUp } from "#platform/mirrors"
import { parseOrRefuse } from "#platform/refusal"
import { readEditedLabel } from "./label-queue"
import { labelFormSchema } from "./rules/label-form"

export async function saveLabel(
  container: MedusaContainer,
  productId: string,
  form: unknown,
): Promise<void> {
  const { id } = await readEditedLabel(container, productId)
  const { ingredients, ...label } = parseOrRefuse(labelFormSchema, form)
  // The form showed any loose `nutrition` key, so the label has taken it over.
  const metadata = { ingredients, label, nutrition: "", sold_unlabelled: "" }
  await updateProductsWorkflow(container).run({ input: { products: [{ id, metadata }] } })
  await catchUp()
}
