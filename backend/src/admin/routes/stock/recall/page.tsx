import { Button, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { useNavigate, useSearchParams } from "react-router-dom"
import type { RecallSummary } from "#contracts/recalls/recall"
import { ActionButton } from "../../../components/action-button"
import { ExportButton } from "../../../components/export-button"
import { Figure } from "../../../components/figure"
import { Page } from "../../../components/page"
import { QueryState } from "../../../components/query-state"
import { BuyersPanel } from "../../../features/recalls/buyers-panel"
import { NoticeDrawer } from "../../../features/recalls/notice-drawer"
import { RecallStatus } from "../../../features/recalls/recall-status"
import { ShelfPanel } from "../../../features/recalls/shelf-panel"
import { formatCount, formatTime } from "../../../lib/format"
import { download, request } from "../../../lib/request"
import { useReply } from "../../../lib/use-reply"

const WHILE_TELLING_MS = 3000

function Actions({ recall }: { recall: RecallSummary }): ReactElement {
  const { id, toldAt, closedAt } = recall
  const [editing, setEditing] = useState(false)
  const navigate = useNavigate()
  const undone = [
    !toldAt && recall.orders > 0 && "Its buyers have not been told. ",
    recall.stopped > 0 && "Some orders are still stopped. ",
  ]
  return (
    <div className="flex flex-wrap gap-2 px-6 py-4">
      <ExportButton run={() => download("GET /admin/recalls/:id/export", { id })} />
      <Button size="small" variant="secondary" onClick={() => setEditing(true)}>
        Edit the notice
      </Button>
      {!closedAt && (
        <ActionButton
          label="Close the recall"
          send={() => request("POST /admin/recalls/:id/close", { id })}
          successMessage="The recall is closed"
          question={{
            title: "Close this recall?",
            description: `${undone.filter(Boolean).join("")}The notice leaves the product's page, and a size whose stock is not counted goes back on sale. Recalled batches stay off sale.`,
          }}
        />
      )}
      {!toldAt && (
        <ActionButton
          label="Withdraw"
          send={() =>
            request("DELETE /admin/recalls/:id", { id }).then(() => navigate("/stock/recalls"))
          }
          successMessage="The recall is withdrawn"
          question={{
            title: "Was this recall a mistake?",
            description:
              "Its goods go back on sale, its orders can be sent, and its record is deleted.",
          }}
        />
      )}
      {editing && <NoticeDrawer recall={recall} onClose={() => setEditing(false)} />}
    </div>
  )
}

function Overview(recall: RecallSummary): ReactElement {
  const { orders, stopped, soldAtTill, notice } = recall
  return (
    <>
      <div className="flex flex-wrap">
        <Figure label="Orders" value={formatCount(orders)} />
        <Figure label="Still stopped" value={formatCount(stopped)} />
        {soldAtTill > 0 && (
          <Figure label="Sold at the till" value={formatCount(soldAtTill)}>
            Put the notice up in the shop
          </Figure>
        )}
      </div>
      <Text size="small" className="px-6 py-4 [overflow-wrap:anywhere] whitespace-pre-line">
        {notice}
      </Text>
      <Actions recall={recall} />
    </>
  )
}

export default function RecallPage(): ReactElement {
  const id = useSearchParams()[0].get("id") ?? "none"
  const query = useReply(
    "GET /admin/recalls/:id",
    { id },
    { refetchInterval: ({ state }) => Boolean(state.data?.due) && WHILE_TELLING_MS },
  )
  const recall = query.data
  const supplied = recall?.suppliers.length ? ` Supplied by ${recall.suppliers.join(", ")}.` : ""
  return (
    <Page
      title={recall ? `Recall of ${recall.name}` : "Recall"}
      description={recall && `${recall.affected}. Begun on ${formatTime(recall.at)}.${supplied}`}
      actions={recall && <RecallStatus recall={recall} />}
      below={
        recall && (
          <>
            {recall.shelf.length > 0 && <ShelfPanel recall={recall} />}
            <BuyersPanel recall={recall} />
          </>
        )
      }
    >
      <QueryState query={query}>{(loaded) => <Overview {...loaded} />}</QueryState>
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Recall" }
