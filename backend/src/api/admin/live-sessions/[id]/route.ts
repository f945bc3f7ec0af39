import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { sessionFormSchema } from "#contracts/live/inputs"
import { deleteSession, saveSession } from "#features/live"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const form = parseOrRefuse(sessionFormSchema, req.body)
  res.json({ id: await saveSession(req.scope, paramOf(req, "id"), form) })
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await deleteSession(req.scope, paramOf(req, "id"))
  res.json({})
}
