import type { MedusaContainer } from "@medusajs/framework/types"
import { updateProductsWorkflow } from "@medusajs/medusa/core-flows"
import { ALLERGEN_NAMES } from "#contracts/labels/food-label"
import { withLock } from "#platform/locks"
import { mergeEdit } from "#platform/merge-edit"
import { catchUp } from "#platform/mirrors"
import { readEditedLabel } from "./label-queue"
import { labelFormSchema } from "./rules/label-form"

const WORDING = {
  labels: {
    ...ALLERGEN_NAMES,
    business: "Responsible business",
    alcoholPercent: "Alcohol strength",
    dietary: "Dietary marks",
  },
  titles: { mayContain: "may contain" },
}

export async function saveLabel(
  container: MedusaContainer,
  productId: string,
  body: unknown,
): Promise<void> {
  await withLock(container, `edit-product:${productId}`, async () => {
    const { id, form } = await readEditedLabel(container, productId)
    const { ingredients, ...label } = mergeEdit(labelFormSchema, body, form, WORDING)
    // The form showed any loose `nutrition` key, so the label has taken it over.
    const metadata = { ingredients, label, nutrition: "", sold_unlabelled: "" }
    await updateProductsWorkflow(container).run({ input: { products: [{ id, metadata }] } })
  })
  await catchUp()
}
