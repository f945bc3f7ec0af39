import { Badge, Checkbox } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import { TEMPERATURE_NAMES } from "#contracts/catalogue/temperature"
import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { formatSlot } from "#contracts/delivery/slot"
import type { QueueRow } from "#contracts/queue/queue"
import { ActionButton } from "../../components/action-button"
import type { Column } from "../../components/paged-table"
import { countOf, formatTime } from "../../lib/format"
import { request } from "../../lib/request"
import { OrderBadge, OrderFlags } from "../orders/badges"
import type { Ticked } from "./use-ticked"

type Colour = "red" | "blue" | "orange" | "green" | "purple" | "grey"

function Tag({ colour = "grey", children }: { colour?: Colour; children: string }): ReactElement {
  return (
    <Badge size="2xsmall" color={colour} className="whitespace-nowrap">
      {children}
    </Badge>
  )
}

function Tags({ children }: { children: ReactNode }): ReactElement {
  return <div className="flex flex-wrap items-center gap-1 empty:hidden">{children}</div>
}

function Stack({ children }: { children: ReactNode }): ReactElement {
  return <div className="flex flex-col items-start gap-y-1 whitespace-normal">{children}</div>
}

function Customer({ customer, postcode }: QueueRow): ReactElement {
  return (
    <div className="whitespace-normal sm:min-w-24">
      <span className="text-ui-fg-base sm:block">{customer}</span>{" "}
      <span className="whitespace-nowrap">{postcode.toUpperCase()}</span>
    </div>
  )
}

function Delivery({ deliveryName, slot, due, cold, idCheck }: QueueRow): ReactElement {
  const day = due && formatDate(due.day, "weekday")
  return (
    <Stack>
      <div className="sm:min-w-36">
        <div>{deliveryName}</div>
        {slot && <div className="text-ui-fg-base">{formatSlot(slot)}</div>}
        {due?.waitsCold && <div className="text-ui-fg-base">Keep cold. Send on {day}</div>}
        {due?.isOverdue && !slot && <div className="text-ui-fg-base">Was due to leave {day}</div>}
      </div>
      <Tags>
        {due?.isOverdue && <Tag colour="red">Overdue</Tag>}
        {cold.map((zone) => (
          <Tag key={zone} colour="blue">
            {TEMPERATURE_NAMES[zone]}
          </Tag>
        ))}
        {idCheck && <Tag colour="orange">ID check</Tag>}
      </Tags>
    </Stack>
  )
}

function Picker({ id, number, picker }: QueueRow): ReactNode {
  if (!picker) return null
  return (
    <>
      <span>{`${picker.name}, tote ${picker.tote}`}</span>
      {picker.hasLeft && (
        <>
          <span className="text-ui-fg-error">
            {`No tick since ${formatTime(picker.lastTickAt)}`}
          </span>
          <ActionButton
            label="Put back"
            send={() =>
              request("POST /admin/picking/:id/put-back", { id, input: { from: picker.id } })
            }
            successMessage={`Order ${number} has been put back`}
            question={{
              title: `Put order ${number} back?`,
              description: `The ticks of ${picker.name} are forgotten. Return the goods in tote ${picker.tote} to their shelves. To keep the ticks, take it over under Picking.`,
            }}
          />
        </>
      )}
    </>
  )
}

function Standing({ row, children }: { row: QueueRow; children?: ReactNode }): ReactElement {
  const { status, stage, hold, flags } = row
  return (
    <Stack>
      <Tags>
        <OrderBadge status={status} />
        {children}
        {stage === "picking" && <Tag colour="purple">Picking</Tag>}
        {stage === "packed" && <Tag colour="green">Packed</Tag>}
        <OrderFlags flags={flags} />
      </Tags>
      {hold && <span className="sm:max-w-56">On hold. {hold}</span>}
      {row.isPartPacked && <span className="sm:max-w-56">Packed, but for what was added.</span>}
      <Picker {...row} />
    </Stack>
  )
}

function Identity({
  row,
  ticked,
  isNew,
}: {
  row: QueueRow
  ticked: Ticked
  isNew: boolean
}): ReactElement {
  const { number, additions, addedTo } = row
  return (
    <div className="flex items-start gap-x-3">
      {/* The label is a thumb's worth of room around the box. */}
      <label htmlFor={`tick-${number}`} className="-m-3 flex p-3">
        <Checkbox
          id={`tick-${number}`}
          aria-label={`Tick order ${number}`}
          checked={ticked.has(row)}
          onCheckedChange={(state) => ticked.set([row], state === true)}
        />
      </label>
      <Stack>
        <div>
          <Tags>
            <span className="text-ui-fg-base font-medium whitespace-nowrap">#{number}</span>
            {isNew && <Tag colour="green">New</Tag>}
            {row.seeded && <Tag>Demo</Tag>}
          </Tags>
          <div className="whitespace-nowrap">
            {row.lineCount > 0 && countOf(row.lineCount, "line")}
            <span className="sm:hidden">{`${row.lineCount > 0 ? ", " : ""}${formatPence(row.totalPence)}, ${formatDate(row.placedAt, "weekday")}`}</span>
          </div>
          {addedTo && <div className="whitespace-nowrap">Added to #{addedTo}</div>}
          {additions.map((one) => (
            <div key={one.id} className="whitespace-nowrap">
              {`with #${one.number}${one.stage === "held" ? ", on hold" : ""}`}
            </div>
          ))}
        </div>
        <div className="flex flex-col gap-y-1 sm:hidden">
          <Customer {...row} />
          <Delivery {...row} />
          <Standing row={row}>
            <OrderBadge status={row.paymentStatus} />
          </Standing>
        </div>
      </Stack>
    </div>
  )
}

function Placed({ placedAt }: QueueRow): ReactElement[] {
  return formatTime(placedAt)
    .split(", ")
    .map((part) => <div key={part}>{part}</div>)
}

function Total({ totalPence, additions }: QueueRow): ReactElement {
  return (
    <>
      <div>{formatPence(totalPence)}</div>
      {additions.map((one) => (
        <div key={one.id}>+ {formatPence(one.totalPence)}</div>
      ))}
    </>
  )
}

/** On a phone, the first column holds them all. */
export function columnsFor(ticked: Ticked, arrived: string[]): Column<QueueRow>[] {
  const others: Column<QueueRow>[] = [
    { heading: "Customer", cell: (row) => <Customer {...row} /> },
    { heading: "Delivery", cell: (row) => <Delivery {...row} /> },
    { heading: "Date", cell: (row) => <Placed {...row} /> },
    { heading: "Status", cell: (row) => <Standing row={row} /> },
    { heading: "Payment", cell: ({ paymentStatus }) => <OrderBadge status={paymentStatus} /> },
    { heading: "Total", cell: (row) => <Total {...row} /> },
  ]
  return [
    {
      heading: "Order ID",
      cell: (row) => <Identity row={row} ticked={ticked} isNew={arrived.includes(row.number)} />,
    },
    ...others.map((column) => ({ ...column, secondary: true })),
  ]
}
