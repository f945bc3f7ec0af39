import { previewText } from "#features/articles"
import { handle } from "#platform/handle"

/** It changes nothing, but an article is too long for an address. */
export const POST = handle("POST /admin/article-preview", (req) => previewText(req.input().content))
