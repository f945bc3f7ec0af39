import { Badge, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { Link } from "react-router-dom"
import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { MAIL_OUTCOMES, type RecallBuyer, type RecallSummary } from "#contracts/recalls/recall"
import { RECALL_CERTAINTY } from "#contracts/stock/recall-scope"
import { ActionButton } from "../../components/action-button"
import { CheckField } from "../../components/check-field"
import { Panel } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { countOf, formatTime } from "../../lib/format"
import { request } from "../../lib/request"
import { StepButton } from "../orders/step-button"

type BuyerProps = RecallBuyer & { recallId: string }

function Outcome(buyer: BuyerProps): ReactElement {
  const { state, mail, email, seeded, refundedPence, orderId, recallId } = buyer
  const isUnreached = !email || mail === "failed" || mail === "kept"
  const notice = seeded
    ? "Demo order"
    : (MAIL_OUTCOMES[mail ?? ""] ?? (!email && "No e-mail address"))
  return (
    <div className="flex flex-col items-start gap-1">
      <Badge size="2xsmall" color={state === "Stopped" ? "red" : "grey"}>
        {state}
      </Badge>
      {notice && (
        <Badge size="2xsmall" color={seeded ? "grey" : isUnreached ? "orange" : "green"}>
          {notice}
        </Badge>
      )}
      {refundedPence > 0 && (
        <Badge size="2xsmall" color="purple">
          {formatPence(refundedPence)} credited
        </Badge>
      )}
      {state === "Stopped" && !seeded && (
        <StepButton orderId={orderId} step="remove-recalled" concernId={recallId} />
      )}
    </div>
  )
}

function Goods({ goods, units, unsent, batches, certainty }: RecallBuyer): ReactElement {
  return (
    <div className="flex max-w-xs flex-col gap-y-0.5 whitespace-normal">
      <span className="text-ui-fg-base">
        {units || unsent} × {goods}
      </span>
      <span>{certainty === "sure" ? batches : `${RECALL_CERTAINTY.maybe}: batch not known`}</span>
    </div>
  )
}

function Buyer(buyer: BuyerProps): ReactElement {
  const { name, guest, email, phone, orderId, number, placedAt } = buyer
  return (
    <div className="flex flex-col items-start gap-y-0.5 py-1">
      <span className="text-ui-fg-base font-medium">
        {name || "Details erased"}{" "}
        {guest && <span className="text-ui-fg-subtle font-normal">(guest)</span>}
      </span>
      <span>{[email, phone].filter(Boolean).join(" · ")}</span>
      <span>
        <Link to={`/orders/${orderId}`} className="text-ui-fg-interactive hover:underline">
          #{number}
        </Link>{" "}
        · {formatDate(placedAt, "prose")}
      </span>
      <div className="space-y-2 sm:hidden">
        <Goods {...buyer} />
        <Outcome {...buyer} />
      </div>
    </div>
  )
}

function columnsOf(recallId: string): Column<RecallBuyer>[] {
  return [
    { heading: "Buyer", cell: (buyer) => <Buyer {...buyer} recallId={recallId} /> },
    { heading: "Goods", cell: (buyer) => <Goods {...buyer} />, secondary: true },
    {
      heading: "Status",
      cell: (buyer) => <Outcome {...buyer} recallId={recallId} />,
      secondary: true,
    },
  ]
}

function Telling({ recall }: { recall: RecallSummary }): ReactElement {
  const { id, addresses, unreachable, toldAt, refundedAt, due } = recall
  const [refund, setRefund] = useState(false)
  const tell = (refund: boolean) => () =>
    request("POST /admin/recalls/:id/tell", { id, input: { refund } })
  const refunding = "Each gets back what they paid for the recalled goods. This cannot be undone."
  const remarks = [
    toldAt && `Buyers were told on ${formatTime(toldAt)}.`,
    refundedAt && `Refunds were given on ${formatTime(refundedAt)}.`,
    due > 0 && `${countOf(due, "order")} still to be seen to, which goes on by itself.`,
    unreachable > 0 && `No e-mail address on ${countOf(unreachable, "order")}: telephone or write.`,
  ]
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3 px-6 py-4">
      {!toldAt && (
        <>
          <ActionButton
            label={addresses > 0 ? `E-mail ${countOf(addresses, "buyer")}` : "Mark as told"}
            send={tell(refund)}
            successMessage={refund ? "Buyers are being told and refunded" : "Buyers are being told"}
            question={refund ? { title: "Refund every buyer?", description: refunding } : undefined}
          />
          <CheckField label="And refund the recalled goods" checked={refund} onChange={setRefund} />
        </>
      )}
      <Text size="small" role="status" className="text-ui-fg-subtle empty:hidden">
        {remarks.filter(Boolean).join(" ")}
      </Text>
      {toldAt && !refundedAt && (
        <ActionButton
          label="Refund them all"
          send={tell(true)}
          successMessage="Buyers are being refunded"
          question={{ title: "Refund every buyer?", description: refunding }}
        />
      )}
    </div>
  )
}

export function BuyersPanel({ recall }: { recall: RecallSummary }): ReactElement {
  return (
    <Panel title="Buyers" description="Where an order's batch is not known, it is listed.">
      {recall.orders > 0 && <Telling recall={recall} />}
      <PagedTable
        // Read again as the e-mails and refunds go out.
        key={`${recall.due} ${recall.stopped}`}
        route="GET /admin/recalls/:id/buyers"
        params={{ id: recall.id }}
        label="Buyers"
        searchLabel={recall.orders > 0 ? "Search names, e-mails and orders" : undefined}
        columns={columnsOf(recall.id)}
        empty={{ title: "No order has had these goods" }}
      />
    </Panel>
  )
}
