import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { EditedLabel } from "#contracts/labels/label-form"
import { readEditedLabel, saveLabel } from "#features/labels"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<EditedLabel>): Promise<void> {
  res.json(await readEditedLabel(req.scope, paramOf(req, "id")))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<EditedLabel>): Promise<void> {
  await saveLabel(req.scope, paramOf(req, "id"), req.body)
  await GET(req, res)
}
