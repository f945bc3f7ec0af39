import { FileText } from "lucide-react"
import type { ReactNode } from "react"
import { useLocation } from "react-router"
import { nameWithExtras } from "#contracts/cart/delivery-charge"
import { formatDate, formatDayRange } from "#contracts/common/dates"
import { formatSlot } from "#contracts/delivery/slot"
import { collectionPoint, documentName, type OrderView } from "#contracts/orders/order"
import { useRootData } from "~/lib/root-data"
import { Facts } from "~/ui/facts"
import { awaitsPayment, isCalledOff } from "./order-heading"
import { StatusBadge } from "./status-badge"

/** Where the status alone would mislead. */
function labelOf(order: OrderView): string | undefined {
  const { kind, missed, rebooked } = order.delivery
  if (order.status === "Shipped" && kind === "van")
    return missed ? "Not delivered" : rebooked ? "Rebooked" : "Out for delivery"
  if (order.status !== "Processing") return undefined
  if (isCalledOff(order)) return "Stopped"
  return awaitsPayment(order) ? "Waiting for payment" : order.onHold ? "On hold" : undefined
}

export function OrderFacts({ order }: { order: OrderView }): ReactNode {
  const { search } = useLocation()
  const { shop } = useRootData()
  const { delivery, personal, status } = order
  const isComing =
    status === "Processing" ? order.toSend.length > 0 && !order.onHold : status === "Shipped"
  // A slot that is still ahead has a panel of its own.
  const expected = isComing && !delivery.slot
  const estimate = delivery.estimate
    ? formatDayRange(delivery.estimate, "long")
    : delivery.time || (delivery.kind === "collection" ? "We will e-mail you" : "3-5 business days")
  return (
    <section className="panel space-y-4">
      <h2 className="text-xl">Order Details</h2>
      <Facts
        facts={{
          "Order number": order.number,
          "Order date": formatDate(order.placedAt, "long"),
          Status: (
            <StatusBadge
              status={status}
              collection={delivery.kind === "collection"}
              label={labelOf(order)}
            />
          ),
          ...(delivery.kind === "collection"
            ? {
                Collection: nameWithExtras(delivery),
                "Expected to be ready": status === "Processing" && expected && estimate,
                "Collect from": collectionPoint(shop),
              }
            : {
                Delivery: nameWithExtras(delivery),
                "Estimated delivery": expected && estimate,
                "Delivery address":
                  personal &&
                  [personal.name, personal.company, personal.address].filter(Boolean).join("\n"),
              }),
          Time: status === "Delivered" && delivery.slot && formatSlot(delivery.slot),
          Phone: personal?.phone,
          "Your note": personal?.note,
        }}
      />
      {!personal && (
        <p className="text-sm text-muted">
          To see the address and the invoice, use the link in your confirmation e-mail.
        </p>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {personal?.documents.map(({ kind, number }) => (
          <a
            key={number}
            href={`/order-confirmation/${order.id}/${number}${search}`}
            className="chip"
          >
            <FileText size={16} /> {documentName(kind, order.breakdown.untaxed)} {number}
          </a>
        ))}
      </div>
    </section>
  )
}
