import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { MailRow } from "#contracts/mail/message"
import { MAIL_MODULE, ROW_FIELDS, toMailRow } from "#features/mail"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse<Paged<MailRow>>): Promise<void> {
  const { q, limit, offset } = parseOrRefuse(searchedPageQuerySchema, req.query)
  const holdsWords = { $ilike: `%${q.replace(/[\\%_]/g, "\\$&")}%` }
  const [mails, count] = await req.scope
    .resolve(MAIL_MODULE)
    .listAndCountOutgoingMails(
      { $or: [{ recipient: holdsWords }, { subject: holdsWords }] },
      { select: ROW_FIELDS, take: limit, skip: offset, order: { created_at: "DESC", id: "DESC" } },
    )
  res.json({ rows: mails.map(toMailRow), count })
}
