import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CategoryRow } from "#contracts/catalogue/category-form"
import { categoryFormSchema } from "#contracts/catalogue/category-form"
import { addCategory } from "#features/catalogue"
import { readCategoryRows } from "#medusa/tables/category-rows"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse<CategoryRow[]>): Promise<void> {
  res.json(await readCategoryRows(req.scope))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ id: await addCategory(req.scope, parseOrRefuse(categoryFormSchema, req.body)) })
}
