import { Check, X } from "lucide-react"
import type { ReactNode } from "react"
import { data } from "react-router"
import { formatPence } from "#contracts/common/money"
import type { OrderView } from "#contracts/orders/order"
import { LineList } from "~/features/cart/line-list"
import { Totals } from "~/features/cart/totals"
import { ProductRow } from "~/features/catalogue/product-row"
import { OrderActions } from "~/features/orders/order-actions"
import { OrderFacts } from "~/features/orders/order-facts"
import { TrackOrder, WhatsNext } from "~/features/orders/order-progress"
import { loadOrder } from "~/features/orders/orders.server"
import { pageMeta } from "~/lib/meta"
import { useRefresh } from "~/lib/use-refresh"
import { visitOf } from "~/lib/visit.server"
import { Alert } from "~/ui/alert"
import { Link } from "~/ui/link"
import type { Route } from "./+types/order-confirmation"

const REFRESH_MS = 15_000

export function loader({
  request,
  params: { orderId },
  context,
}: Route.LoaderArgs): Promise<OrderView> {
  if (!orderId) throw data({ title: "Error Loading Order", text: "No order ID provided" }, 404)
  return loadOrder(visitOf(context), orderId, new URL(request.url).searchParams.get("key") ?? "")
}

export const meta: Route.MetaFunction = ({ matches, loaderData }) =>
  pageMeta(matches, { title: `Order ${loaderData.number}` })

function describeUnits({ quantity, name, size }: OrderView["missing"][number]): string {
  return `${quantity} × ${[name, size].filter(Boolean).join(", ")}`
}

export default function OrderConfirmation({ loaderData: order }: Route.ComponentProps): ReactNode {
  const { status, personal, refundedPence } = order
  const { collection } = order.delivery
  const cancelled = status === "Cancelled"
  useRefresh(REFRESH_MS)
  return (
    <div className="page pt-4 xl:pt-6">
      <header className="on-green mb-4 flex flex-col items-center rounded-3xl px-5 py-8 text-center sm:py-10">
        <span className="mb-3 grid size-14 place-items-center rounded-full bg-saffron text-ink">
          {cancelled ? <X size={30} /> : <Check size={30} />}
        </span>
        <h1 className="page-title sm:text-5xl">
          {cancelled ? "Order Cancelled" : "Order Confirmed!"}
        </h1>
        <p className="mt-2 max-w-full text-mint">
          {cancelled
            ? "Whatever you paid goes back to your card."
            : `Thank you for your order.${personal?.email ? ` Updates go to ${personal.email}.` : ""}`}
        </p>
      </header>
      <div className="two-columns">
        <div className="space-y-4">
          {order.ageCheck && status !== "Delivered" && !cancelled && (
            <Alert
              kind="warning"
              title={collection ? "ID check on collection" : "ID check at the door"}
            >
              This order has something for over-18s only. An adult must{" "}
              {collection ? "collect it" : "take it in"} and show photo ID.
            </Alert>
          )}
          {order.missing.length > 0 && !cancelled && (
            <Alert kind="warning" title="Sorry, we could not supply everything">
              {`Left out, at no charge: ${order.missing.map(describeUnits).join("; ")}.`}
            </Alert>
          )}
          <OrderFacts order={order} />
          {!collection && <TrackOrder order={order} />}
          {!cancelled && <WhatsNext order={order} />}
        </div>
        <section className="panel space-y-4">
          <h2 className="text-xl">Order Summary</h2>
          <LineList lines={order.lines} />
          <hr />
          <Totals breakdown={order.breakdown} />
          {refundedPence > 0 && (
            <Alert kind="success">{`${formatPence(refundedPence)} has been refunded to your card.`}</Alert>
          )}
          <Link to="/" className="button button-red w-full">
            Continue Shopping
          </Link>
          <OrderActions order={order} />
        </section>
      </div>
      <ProductRow title="Recommended For You" products={order.recommended} columns={4} />
    </div>
  )
}
