import { listRecipeCards } from "#features/recipes"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/live-sessions/recipes", (req) => listRecipeCards(req.scope))
