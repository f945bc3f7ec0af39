import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { categoryFormSchema } from "../../../../contracts/category-form"
import { parseOrRefuse } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { editCategory } from "../../../../workflows/catalogue/save-category"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = paramOf(req, "id")
  await editCategory(req.scope, id, parseOrRefuse(categoryFormSchema, req.body))
  res.json({ id })
}
