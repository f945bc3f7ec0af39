import { DOCUMENT_POLICY } from "#contracts/orders/order"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/order-document"

/** An invoice or credit note, as a page of its own that prints on A4. */
export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const key = new URL(request.url).searchParams.get("key") ?? ""
  const { html } = await visitOf(context).backend.read("GET /shop/orders/:id/documents/:number", {
    id: params.orderId,
    number: params.number,
    input: { key },
  })
  return new Response(html, {
    headers: {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": DOCUMENT_POLICY,
    },
  })
}
