import { Spinner } from "@medusajs/icons"
import { Alert, Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { formatPence } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import type { FinishSummary } from "#contracts/picking/walk"
import { NoAnswer } from "../../../lib/request"
import { MainButton } from "../parts/main-button"
import { OrderFacts } from "../parts/order-facts"
import { ToteNumber } from "../parts/tote-number"
import type { Finish } from "./use-finish"

function Summary({
  summary: { changes, refundPence, isEmpty },
}: {
  summary: FinishSummary
}): ReactElement {
  return (
    <>
      {isEmpty && (
        <Alert variant="warning">
          Nothing was found, so nothing will be sent and all of it is refunded.
        </Alert>
      )}
      <dl className="flex flex-col gap-y-1.5 text-sm [&_dd]:shrink-0 [&_dd]:tabular-nums [&>div]:flex [&>div]:justify-between [&>div]:gap-x-4">
        {changes.map(({ text, pence }, index) => (
          <div key={index}>
            <dt className="min-w-0 [overflow-wrap:anywhere]">{text}</dt>
            <dd>{formatPence(pence)}</dd>
          </div>
        ))}
        <div className="text-lg font-medium">
          <dt>To refund</dt>
          <dd>{refundPence > 0 ? formatPence(refundPence) : "Nothing"}</dd>
        </div>
      </dl>
    </>
  )
}

export function FinishCard({
  finish,
  isReachable,
}: {
  finish: Finish
  isReachable: boolean
}): ReactElement {
  const { previews, shown, isPending } = finish
  return (
    <section aria-label="Finish" className="divide-y">
      <h2 className="bg-ui-tag-green-bg px-3 py-1.5 text-2xl font-medium lg:px-6 lg:py-3">
        Ready to finish
      </h2>
      {previews.map(({ tote, isSent, query }) => {
        const agreed = shown.find((each) => each.tote.id === tote.id)
        const refusal = isSent && !(query.error instanceof NoAnswer) && query.error
        return (
          <div key={tote.id} className="flex flex-col gap-y-3 p-3 lg:px-6 lg:py-4">
            <div className="flex items-start gap-x-3">
              <ToteNumber tote={tote.tote} />
              <OrderFacts order={tote} />
            </div>
            {agreed ? (
              <Summary summary={agreed.summary} />
            ) : refusal ? (
              <Alert role="alert" variant="error">
                {refusal.message}
              </Alert>
            ) : (
              <p role="status" className="text-ui-fg-subtle flex items-center gap-x-2 text-base">
                <Spinner aria-hidden className="shrink-0 animate-spin" />
                {isReachable
                  ? "Working out the refund…"
                  : "Finishing needs the shop. Your ticks are kept until it can be reached."}
              </p>
            )}
            {agreed && previews.length > 1 && (
              <Button
                variant="secondary"
                className="h-11 w-full"
                disabled={isPending}
                onClick={() => finish.finish([agreed])}
              >
                Finish only tote {tote.tote}
              </Button>
            )}
          </div>
        )
      })}
    </section>
  )
}

export function FinishButton({
  finish: { previews, shown, finish, isPending },
}: {
  finish: Finish
}): ReactElement {
  const pence = sum(shown.map(({ summary }) => summary.refundPence))
  const which = ["", " both"][previews.length - 1] ?? ` all ${previews.length}`
  return (
    <MainButton
      disabled={shown.length < previews.length || isPending}
      onClick={() => finish(shown)}
    >
      {isPending
        ? "Finishing…"
        : `Finish${which}${pence > 0 ? ` and refund ${formatPence(pence)}` : ""}`}
    </MainButton>
  )
}
