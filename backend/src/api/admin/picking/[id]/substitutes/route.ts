import { readSuggestions } from "#features/picking"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/picking/:id/substitutes", async (req) => ({
  suggestions: await readSuggestions(
    req.scope,
    req.auth_context.actor_id,
    req.params.id,
    req.input(),
  ),
}))
