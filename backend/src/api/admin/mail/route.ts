import { searchMail } from "#features/mail"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/mail", (req) => searchMail(req.scope, req.input()))
