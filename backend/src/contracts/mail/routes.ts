import { type Paged, searchedPageQuerySchema } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import type { MailRow, MailTransportView, MailView } from "./message"

export const mailRoutes = {
  "GET /admin/mail": { input: searchedPageQuerySchema, reply: shape<Paged<MailRow>>() },
  "GET /admin/mail/:id": { reply: shape<MailView>() },
  "POST /admin/mail/:id/retry": {},
  "GET /admin/mail/transport": { reply: shape<MailTransportView>() },
} satisfies RouteMap
