import { Alert, Button, Hint } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { DespatchedOrder, RefusedRow } from "#contracts/couriers/despatch"
import { Figure } from "../../components/figure"
import { Panel } from "../../components/page"
import type { Column } from "../../components/paged-table"
import { countOf, formatCount } from "../../lib/format"
import { ReportList } from "../import/report-list"
import { CarrierChoice } from "./carrier-choice"
import type { DespatchFile, Shown } from "./use-despatch-file"

const REFUSED_COLUMNS: Column<RefusedRow>[] = [
  { heading: "Row", cell: ({ row }) => <span className="whitespace-nowrap">{row}</span> },
  {
    heading: "Reference and reason",
    cell: ({ reference, reason }) => (
      <>
        <div className="text-ui-fg-base">{reference}</div>
        {reason}
      </>
    ),
  },
]

const ORDER_COLUMNS: Column<DespatchedOrder>[] = [
  {
    heading: "Order",
    cell: ({ number, name, wasShipped }) => (
      <>
        <div className="text-ui-fg-base whitespace-nowrap">#{number}</div>
        {name}
        {wasShipped && <div>Shipped before</div>}
      </>
    ),
  },
  {
    heading: "Tracking",
    cell: ({ tracking }) => tracking.map((one) => <div key={one}>{one}</div>),
  },
]

function verdict({ report: { orders, alreadyDone, waiting }, isRecorded }: Shown): string {
  if (waiting > 0) return `${countOf(waiting, "order")} to go. Keep this page open.`
  if (orders.length > 0)
    return isRecorded ? "These orders have their tracking." : "Nothing has been changed yet."
  return alreadyDone > 0 ? "It holds nothing new." : "Nothing in it can be shipped."
}

export function DespatchPanel({
  shown,
  despatch,
}: {
  shown: Shown
  despatch: DespatchFile
}): ReactElement {
  const { file, carrier, report, isRecorded } = shown
  const { orders, refused, columns, warnings } = report
  const { preview, record, close } = despatch
  const isDone = isRecorded && report.waiting === 0
  const cold = orders.filter(({ mayWaitCold }) => mayWaitCold).map(({ number }) => `#${number}`)
  const added = orders.filter(({ wasShipped }) => wasShipped).length
  return (
    <Panel
      title={`${isDone ? "Recorded" : isRecorded ? "Recording" : "Preview of"} ${file.name}`}
      description={<span role="status">{verdict(shown)}</span>}
      actions={
        <>
          <Button size="small" variant="secondary" disabled={record.isPending} onClick={close}>
            {isRecorded ? "Close" : "Cancel"}
          </Button>
          {!isDone && (
            <Button
              size="small"
              disabled={orders.length === 0 || preview.isPending}
              isLoading={record.isPending}
              onClick={() => record.mutate({ file, carrier })}
            >
              Mark as shipped
            </Button>
          )}
        </>
      }
    >
      <div className="flex flex-col items-start gap-y-3 px-6 py-4">
        {record.error && (
          <Hint variant="error" role="alert">
            {record.error.message} Pressing again is safe: no order is shipped twice.
          </Hint>
        )}
        {cold.length > 0 && (
          <Alert variant="error">
            <strong>Cold goods that leave today could wait in the depot: {cold.join(", ")}.</strong>{" "}
            If they are still with you, keep them back
            {!isRecorded && " and take their rows out of the file"}. If they went today, tell the
            customer.
          </Alert>
        )}
        {!isRecorded && orders.length > 0 && (
          <CarrierChoice
            hint={
              orders.every(({ hasCarrier }) => hasCarrier)
                ? "Automatic goes by the file, the number's form or the delivery option."
                : "Some numbers have no carrier. Choose one for those, or their shoppers get no link."
            }
            value={carrier}
            onChange={(chosen) => preview.mutate({ file, carrier: chosen })}
          />
        )}
        <Hint>
          References were read from {columns.reference}, and tracking numbers from{" "}
          {columns.tracking}. {warnings.join(" ")}
        </Hint>
      </div>
      <div className="grid grid-cols-2 md:grid-cols-4">
        <Figure
          label={isRecorded ? "Shipped" : "To ship"}
          value={formatCount(orders.length - added)}
        />
        <Figure label="Only tracking" value={formatCount(added)} />
        <Figure label="Done before" value={formatCount(report.alreadyDone)} />
        <Figure label="Rows left out" value={formatCount(refused.length)} />
      </div>
      <ReportList
        label="Rows left out"
        columns={REFUSED_COLUMNS}
        rows={refused}
        total={refused.length}
      />
      <ReportList label="Orders" columns={ORDER_COLUMNS} rows={orders} total={orders.length} />
    </Panel>
  )
}
