import { deleteSession, editSession } from "#features/live"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/live-sessions/:id", async (req) => {
  const { id } = req.params
  await editSession(req.scope, id, req.body)
  return { id }
})

export const DELETE = handle("DELETE /admin/live-sessions/:id", (req) =>
  deleteSession(req.scope, req.params.id),
)
