import { Container } from "@medusajs/ui"
import type { ReactNode } from "react"
import { formatPence } from "#contracts/common/money"
import { SlipLink } from "./parts/slip-link"
import { ToteNumber } from "./parts/tote-number"
import { describeJoining, describeOrders } from "./rules/wording"
import type { Finished } from "./walk/use-finish"

export function FinishedTotes({ finished }: { finished: Finished[] }): ReactNode {
  if (finished.length === 0) return null
  return (
    <Container role="status" className="divide-y overflow-clip p-0">
      {finished.map(({ tote, summary: { refundPence, isEmpty } }) => (
        <div
          key={`${tote.id} ${tote.round}`}
          className="bg-ui-tag-green-bg flex flex-wrap items-center gap-x-3 gap-y-2 p-3 lg:px-6"
        >
          <ToteNumber tote={tote.tote} />
          <p className="min-w-0 flex-1 basis-48 text-sm [overflow-wrap:anywhere]">
            <span className="block text-base font-medium">
              {describeOrders(tote)} {isEmpty ? "has nothing to send" : "is packed"}{" "}
            </span>
            {tote.customer} ·{" "}
            {refundPence > 0 ? `${formatPence(refundPence)} goes back` : "Nothing to refund"}
            {!isEmpty && (
              <span className="block font-medium">
                {describeJoining(tote)} {tote.wait}
              </span>
            )}
          </p>
          {!isEmpty && (
            <div className="max-sm:w-full max-sm:[&>a]:w-full">
              <SlipLink id={tote.id} orders={describeOrders(tote)} />
            </div>
          )}
        </div>
      ))}
    </Container>
  )
}
