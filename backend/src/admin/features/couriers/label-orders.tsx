import { ArrowDownTray, PencilSquare } from "@medusajs/icons"
import { Button, Checkbox, Hint, IconButton } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { Link } from "react-router-dom"
import type { CourierOrder } from "#contracts/couriers/labels"
import { type Column, ListTable } from "../../components/paged-table"
import { countOf } from "../../lib/format"
import { download, request, RequestError } from "../../lib/request"
import { useAction } from "../../lib/use-action"
import { usePagedList } from "../../lib/use-paged-list"
import { useSettled } from "../../lib/use-settled"
import { LabelDrawer } from "./label-drawer"
import { LabelSettingsFields } from "./label-settings-fields"
import { describeParcels, OrderSummary } from "./order-cells"
import { useLabelSettings } from "./use-label-settings"
import { type Selection, useSelection } from "./use-selection"

const ROUTE = "GET /admin/couriers/orders"

function faultsIn(error: unknown): Record<string, string> {
  return error instanceof RequestError ? error.fields : {}
}

function columnsFor({ ids, toggle }: Selection): Column<CourierOrder>[] {
  return [
    {
      heading: "Order",
      cell: (order) => (
        <div className="flex items-start gap-x-3">
          <Checkbox
            className="shrink-0"
            aria-label={`Select order ${order.number}`}
            checked={ids.includes(order.id)}
            disabled={order.obstacles.length > 0 && !ids.includes(order.id)}
            onCheckedChange={() => toggle(order)}
          />
          <div className="flex flex-col gap-y-1">
            <Link to={`/orders/${order.id}`} className="text-ui-fg-base w-fit hover:underline">
              #{order.number}
            </Link>
            <OrderSummary order={order} />
          </div>
        </div>
      ),
    },
    { heading: "Delivery", cell: ({ deliveryName }) => deliveryName, secondary: true },
    { heading: "Parcels", cell: describeParcels, secondary: true },
  ]
}

export function LabelOrders(): ReactElement {
  const [settings, changeSettings] = useLabelSettings()
  const { format, ...sending } = settings
  const filters = {
    day: useSettled(sending.day),
    boxGrams: useSettled(sending.boxGrams),
    coldGrams: useSettled(sending.coldGrams),
  }
  const list = usePagedList({ route: ROUTE, filters })
  const selection = useSelection()
  const { ids, again } = selection
  const [edited, setEdited] = useState<CourierOrder | null>(null)

  const selectAll = useAction({
    async run() {
      const input = { ...sending, q: list.controls.getSearch() }
      selection.take(await request("GET /admin/couriers/ready", { input }))
    },
  })
  const file = useAction({
    async run() {
      const input = { ...sending, format, orderIds: ids, again }
      await download("POST /admin/couriers/label-files", { input }).catch((error: unknown) => {
        selection.drop(Object.keys(faultsIn(error)))
        void list.query.refetch()
        throw error
      })
      selection.drop(ids)
    },
    successMessage: "Downloaded. Give the file to your courier without saving it in a spreadsheet.",
    refreshes: ROUTE,
    question:
      again.length > 0
        ? {
            title: "Download again?",
            description: `An earlier file had ${again.length} of these orders. If you bought labels from it, this one could buy them twice.`,
            confirmText: "Download again",
          }
        : undefined,
  })
  const unticked = Object.entries(faultsIn(file.error)).filter(([id]) => id.startsWith("order_"))

  return (
    <>
      <LabelSettingsFields
        settings={settings}
        errors={faultsIn(list.query.error)}
        onChange={changeSettings}
      />
      {unticked.length > 0 && (
        <div role="alert" className="flex flex-col gap-y-1 px-6 py-4">
          <Hint variant="error">
            No file was made. These have been unticked, so press again for the rest.
          </Hint>
          {unticked.map(([id, fault]) => (
            <Hint key={id}>{fault}</Hint>
          ))}
        </div>
      )}
      <ListTable
        list={list}
        label="Orders for a courier"
        searchLabel="Search orders or delivery options"
        loading="Loading orders..."
        toolbar={
          <div className="flex flex-1 flex-wrap items-center gap-2">
            <Button
              size="small"
              variant="secondary"
              disabled={!list.query.data?.count}
              isLoading={selectAll.isPending}
              onClick={selectAll.mutate}
            >
              Select all ready
            </Button>
            {ids.length > 0 && (
              <Button size="small" variant="transparent" onClick={() => selection.drop(ids)}>
                Clear
              </Button>
            )}
            <Button
              size="small"
              className="sm:ml-auto"
              disabled={ids.length === 0}
              isLoading={file.isPending}
              onClick={file.mutate}
            >
              <ArrowDownTray aria-hidden />
              {ids.length > 0 ? `Download ${countOf(ids.length, "order")}` : "Download"}
            </Button>
          </div>
        }
        columns={columnsFor(selection)}
        rowActions={(order) => (
          <IconButton
            size="small"
            aria-label={`Edit the label of order ${order.number}`}
            onClick={() => setEdited(order)}
          >
            <PencilSquare />
          </IconButton>
        )}
        empty={{
          title: "No orders are waiting for a courier",
          message: "Orders for the van or for collection, and the demo's own, are not listed here.",
        }}
      />
      {edited && <LabelDrawer order={edited} onClose={() => setEdited(null)} />}
    </>
  )
}
