import { syncArticles } from "#features/articles"
import { handle } from "#platform/handle"

/** For `npm run content:sync`, once it has read content/. */
export const POST = handle("POST /shop/content/sync", (req) => syncArticles(req.scope))
