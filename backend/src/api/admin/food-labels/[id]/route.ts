import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { EditedLabel } from "#contracts/labels/label-form"
import { paramOf } from "#platform/requests"
import { readEditedLabel } from "../../../../features/labels/label-queue"
import { saveLabel } from "../../../../features/labels/save-label"

export async function GET(req: MedusaRequest, res: MedusaResponse<EditedLabel>): Promise<void> {
  res.json(await readEditedLabel(req.scope, paramOf(req, "id")))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<EditedLabel>): Promise<void> {
  await saveLabel(req.scope, paramOf(req, "id"), req.body)
  await GET(req, res)
}
