import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { formatPence } from "#contracts/common/money"
import { describeBatch } from "#contracts/stock/date-mark"
import { MOVEMENT_REASONS, type MovementRow } from "#contracts/stock/movement"
import { Panel } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { formatCount, formatTime } from "../../lib/format"

function What(movement: MovementRow): ReactElement {
  const { reason, order, note, supplier, costPence, code, date, at, by } = movement
  const cost = reason === "received" && costPence !== null && `${formatPence(costPence)} each`
  const remarks = [(code || date) && describeBatch(movement), supplier, cost, note]
  return (
    <div className="flex flex-col gap-y-0.5">
      <span className="text-ui-fg-base font-medium">
        {MOVEMENT_REASONS[reason]}
        {order && (
          <Link
            to={`/orders/${order.id}`}
            className="text-ui-fg-interactive ml-2 font-normal hover:underline"
          >
            #{order.number}
          </Link>
        )}
      </span>
      <span className="empty:hidden">{remarks.filter(Boolean).join(" · ")}</span>
      <span className="sm:hidden">{[formatTime(at), by].filter(Boolean).join(" · ")}</span>
    </div>
  )
}

function signed(quantity: number): string {
  return quantity === 0 ? "None" : `${quantity > 0 ? "+" : "−"}${formatCount(Math.abs(quantity))}`
}

const COLUMNS: Column<MovementRow>[] = [
  { heading: "Movement", cell: (movement) => <What {...movement} /> },
  { heading: "When", cell: ({ at }) => formatTime(at), secondary: true },
  { heading: "By", cell: ({ by }) => by ?? "—", secondary: true },
  {
    heading: "Change",
    cell: ({ quantity }) => <span className="tabular-nums">{signed(quantity)}</span>,
  },
  {
    heading: "Left",
    cell: ({ balance }) => <span className="tabular-nums">{formatCount(balance)}</span>,
  },
]

export function PackHistory({ packId }: { packId: string }): ReactElement {
  return (
    <Panel title="History" description="Goods leave the shelf's figure when they are packed.">
      <PagedTable
        route="GET /admin/stock/:id/movements"
        params={{ id: packId }}
        label="Movements"
        columns={COLUMNS}
        empty={{ title: "Nothing has come in or gone out yet" }}
      />
    </Panel>
  )
}
