import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CategoryRow } from "../../../contracts/category-form"
import { categoryFormSchema } from "../../../contracts/category-form"
import { parseOrRefuse } from "../../../lib/refusal"
import { readCategoryRows } from "../../../queries/category-rows"
import { addCategory } from "../../../workflows/catalogue/save-category"

export async function GET(req: MedusaRequest, res: MedusaResponse<CategoryRow[]>): Promise<void> {
  res.json(await readCategoryRows(req.scope))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ id: await addCategory(req.scope, parseOrRefuse(categoryFormSchema, req.body)) })
}
