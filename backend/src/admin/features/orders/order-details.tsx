import { DocumentText } from "@medusajs/icons"
import { Alert, Button, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { formatPence } from "#contracts/common/money"
import { ID_CHECK_WARNINGS, type ManagedOrder, SHEET_NAMES } from "#contracts/orders/managed-order"
import { documentName } from "#contracts/orders/order"
import { EmptyState, QueryState } from "../../components/query-state"
import { formatTime } from "../../lib/format"
import { fileAddress } from "../../lib/request"
import { OrderBadge, OrderFlags } from "./badges"
import { ConcernItem } from "./concerns"
import { OrderAdditions } from "./order-additions"
import { OrderForm } from "./order-form"
import { OrderLine } from "./order-line"
import { OrderMoney } from "./order-money"
import { OrderSlot } from "./order-slot"
import { useOrder } from "./use-order"

function Summary({
  number,
  placedAt,
  totalPence,
  status,
  paymentStatus,
  idCheck,
  kind,
  coldWait,
  seeded,
  flags,
  picking,
}: ManagedOrder): ReactElement {
  return (
    <div className="flex flex-col gap-y-3 px-6 py-4">
      <div className="flex flex-wrap items-center gap-2">
        <Text size="small" className="text-ui-fg-subtle mr-auto">
          <span className="text-ui-fg-base font-medium">#{number}</span> · {formatTime(placedAt)} ·{" "}
          {formatPence(totalPence)}
        </Text>
        <OrderBadge status={status} />
        <OrderBadge status={paymentStatus} />
        <OrderFlags flags={flags} />
      </div>
      {picking && (
        <Text size="small" className="text-ui-fg-subtle">
          {picking.tote === null
            ? `Picked by ${picking.by}, ${formatTime(picking.at)}`
            : `Being picked by ${picking.by} into tote ${picking.tote}, since ${formatTime(picking.at)}`}
        </Text>
      )}
      {idCheck && status !== "Cancelled" && (
        <Alert variant="warning">
          <strong>ID check needed.</strong> {ID_CHECK_WARNINGS[kind]}
        </Alert>
      )}
      {coldWait && !seeded && (
        <Alert variant="warning">
          <strong>Do not send it today.</strong> {coldWait}
        </Alert>
      )}
      {seeded && (
        <Alert>This is a demo order. A change of status moves no stock, money or e-mail.</Alert>
      )}
    </div>
  )
}

function Documents({ id, documents, untaxed }: ManagedOrder): ReactElement {
  const links = [
    ...Object.entries(SHEET_NAMES),
    ...documents.map(({ kind, number }): [string, string] => [
      number,
      `${documentName(kind, untaxed)} ${number}`,
    ]),
  ]
  return (
    <div role="group" aria-label="Documents to print" className="flex flex-wrap gap-2 px-6 py-4">
      {links.map(([name, label]) => (
        <Button key={name} size="small" variant="secondary" asChild>
          <a
            href={fileAddress("GET /admin/shop-orders/:id/documents/:name", { id, name })}
            target="_blank"
            rel="noreferrer"
          >
            <DocumentText aria-hidden />
            {label}
          </a>
        </Button>
      ))}
    </div>
  )
}

function History({ history }: ManagedOrder): ReactElement | null {
  if (history.length === 0) return null
  return (
    <details className="px-6 py-4">
      <summary className="txt-compact-small-plus cursor-pointer">History</summary>
      <ol className="mt-3 flex flex-col gap-y-2 [overflow-wrap:anywhere]">
        {history.map(({ at, by, text }, index) => (
          <li key={index}>
            <Text size="small">{text}</Text>
            <Text size="xsmall" className="text-ui-fg-subtle">
              {[formatTime(at), by].filter(Boolean).join(" · ")}
            </Text>
          </li>
        ))}
      </ol>
    </details>
  )
}

/** Shown in the dialog of Order Management and on Medusa's order page. */
export function OrderDetails({ id }: { id: string }): ReactElement {
  const query = useOrder(id)
  if (query.error?.message === "Order not found")
    return (
      <EmptyState
        title="Order not found"
        message="This order was made outside the shop's checkout and New order, so only Medusa's own buttons handle it."
      />
    )
  return (
    <QueryState query={query} loading="Loading order details...">
      {(order) => (
        <div key={order.id} className="divide-y">
          <Summary {...order} />
          <ul aria-label="Needs attention" className="divide-y empty:hidden">
            {order.concerns.map((concern) => (
              <ConcernItem key={concern.id} orderId={order.id} concern={concern} />
            ))}
          </ul>
          {order.slot && <OrderSlot order={order} slot={order.slot} />}
          <OrderAdditions {...order} />
          <OrderForm order={order} />
          <ul aria-label="Items" className="divide-y">
            {order.lines.map((line) => (
              <OrderLine key={line.packId} order={order} line={line} />
            ))}
          </ul>
          <OrderMoney order={order} />
          <Documents {...order} />
          <History {...order} />
        </div>
      )}
    </QueryState>
  )
}
