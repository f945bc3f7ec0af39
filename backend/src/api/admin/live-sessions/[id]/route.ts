import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { sessionFormSchema } from "../../../../contracts/live-forms"
import { parseOrRefuse } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { deleteSession, saveSession } from "../../../../workflows/live/sessions"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const form = parseOrRefuse(sessionFormSchema, req.body)
  res.json({ id: await saveSession(req.scope, paramOf(req, "id"), form) })
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await deleteSession(req.scope, paramOf(req, "id"))
  res.json({})
}
