import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { EditedLabel } from "../../../../contracts/label-form"
import { paramOf } from "../../../../lib/requests"
import { readEditedLabel } from "../../../../queries/food-labels"
import { saveLabel } from "../../../../workflows/catalogue/save-label"

export async function GET(req: MedusaRequest, res: MedusaResponse<EditedLabel>): Promise<void> {
  res.json(await readEditedLabel(req.scope, paramOf(req, "id")))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<EditedLabel>): Promise<void> {
  await saveLabel(req.scope, paramOf(req, "id"), req.body)
  await GET(req, res)
}
