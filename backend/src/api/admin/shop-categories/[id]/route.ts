import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { categoryFormSchema } from "#contracts/catalogue/category-form"
import { editCategory } from "#features/catalogue"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = paramOf(req, "id")
  await editCategory(req.scope, id, parseOrRefuse(categoryFormSchema, req.body))
  res.json({ id })
}
