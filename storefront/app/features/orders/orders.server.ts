import type { OrderView } from "#contracts/orders/order"
import { withQuery } from "~/lib/paths"
import type { Visit } from "~/lib/visit.server"

const FAILED = "Error Loading Order"

export function keyOf(request: Request): string {
  return new URL(request.url).searchParams.get("key") ?? ""
}

export function orderPath(orderId: string, key: string): string {
  const query = new URLSearchParams(key ? { key } : {})
  return withQuery(`/order-confirmation/${encodeURIComponent(orderId)}`, query)
}

/** `key` is the signature in an e-mail's link, which opens the order in any browser. */
export function loadOrder({ backend }: Visit, orderId: string, key: string): Promise<OrderView> {
  return backend.read("GET /shop/orders/:id", {
    id: orderId,
    input: { key },
    wording: {
      404: { title: FAILED, text: "Order not found. Could not find your order at this address." },
      503: { title: FAILED, text: "Failed to load order details: the shop is not answering." },
    },
  })
}
