import { deleteSession, saveSession } from "#features/live"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/live-sessions/:id", async (req) => {
  const form = req.input()
  return { id: await saveSession(req.scope, req.params.id, form) }
})

export const DELETE = handle("DELETE /admin/live-sessions/:id", (req) =>
  deleteSession(req.scope, req.params.id),
)
