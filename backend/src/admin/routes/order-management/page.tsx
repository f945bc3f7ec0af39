import { Eye } from "@medusajs/icons"
import { Badge, Button, Drawer, IconButton } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { Link } from "react-router-dom"
import { formatPence } from "#contracts/common/money"
import { formatSlot } from "#contracts/delivery/slot"
import type { ManagedOrderRow } from "#contracts/orders/managed-order"
import { Page } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { StripeFaultAlert } from "../../features/checkout/stripe-fault-alert"
import { StrandedOrders } from "../../features/delivery/stranded-orders"
import { OrderBadge, OrderFlags } from "../../features/orders/badges"
import { NeedsAttention } from "../../features/orders/needs-attention"
import { OrderDetails } from "../../features/orders/order-details"
import { formatTime } from "../../lib/format"

function OrderNumber({ number, seeded, flags, slot }: ManagedOrderRow): ReactElement {
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1 py-1">
      <span className="text-ui-fg-base whitespace-nowrap">#{number}</span>
      {seeded && <Badge size="2xsmall">Demo</Badge>}
      <OrderFlags flags={flags} />
      {slot && <span className="w-full">Slot: {formatSlot(slot)}</span>}
    </span>
  )
}

const COLUMNS: Column<ManagedOrderRow>[] = [
  { heading: "Order ID", cell: (order) => <OrderNumber {...order} /> },
  { heading: "Customer", cell: ({ customer }) => customer, secondary: true },
  { heading: "Date", cell: ({ placedAt }) => formatTime(placedAt), secondary: true },
  { heading: "Status", cell: ({ status }) => <OrderBadge status={status} /> },
  {
    heading: "Payment",
    cell: ({ paymentStatus }) => <OrderBadge status={paymentStatus} />,
    secondary: true,
  },
  { heading: "Total", cell: ({ totalPence }) => formatPence(totalPence), secondary: true },
]

export default function OrderManagementPage(): ReactElement {
  // Kept above the table, because an update can take the order out of the search that found it.
  const [openId, setOpenId] = useState<string | null>(null)
  return (
    <Page
      title="Order Management"
      description="Search by order number, id, customer, status or payment status."
      actions={
        <Button size="small" asChild>
          <Link to="/new-order">New order</Link>
        </Button>
      }
      below={
        <>
          <StripeFaultAlert />
          <NeedsAttention />
          <StrandedOrders />
        </>
      }
    >
      <PagedTable
        route="GET /admin/shop-orders"
        label="Orders"
        searchLabel="Search orders..."
        loading="Loading orders..."
        columns={COLUMNS}
        rowActions={({ id, number }) => (
          <IconButton
            size="small"
            aria-label={`View details of order ${number}`}
            onClick={() => setOpenId(id)}
          >
            <Eye />
          </IconButton>
        )}
        empty={{ title: "No orders found" }}
        noResults={{ title: "No orders found", message: "Try a different search." }}
      />
      {openId && (
        <Drawer open onOpenChange={() => setOpenId(null)}>
          <Drawer.Content aria-describedby={undefined}>
            <Drawer.Header>
              <Drawer.Title>Order Details</Drawer.Title>
            </Drawer.Header>
            <Drawer.Body className="overflow-y-auto p-0">
              <OrderDetails id={openId} />
            </Drawer.Body>
            <Drawer.Footer>
              <Button size="small" variant="secondary" asChild>
                <Link to={`/orders/${openId}`}>Open the full order</Link>
              </Button>
            </Drawer.Footer>
          </Drawer.Content>
        </Drawer>
      )}
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Order Management" }
