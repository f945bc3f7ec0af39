import { Alert } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useSearchParams } from "react-router-dom"
import { Page } from "../../components/page"
import { QueryState } from "../../components/query-state"
import { NewOrderForm } from "../../features/orders/new-order/new-order-form"
import { useReply } from "../../lib/use-reply"

function FromDraft({ id }: { id: string }): ReactElement {
  const query = useReply("GET /admin/order-drafts/:id", { id }, { retry: false, gcTime: 0 })
  return (
    <QueryState query={query}>
      {({ leftOut, ...draft }) => (
        <>
          {leftOut.length > 0 && (
            <div className="px-6 py-4">
              <Alert variant="warning">
                These are not the shop&apos;s products, and are left out: {leftOut.join(", ")}.
              </Alert>
            </div>
          )}
          <NewOrderForm draft={draft} draftId={id} />
        </>
      )}
    </QueryState>
  )
}

export default function NewOrderPage(): ReactElement {
  const [params] = useSearchParams()
  const [draftId, addsTo] = [params.get("draft"), params.get("addsTo") || undefined]
  return (
    <Page
      title="New order"
      description="By telephone or for the trade, at the shop's own prices, offers, delivery and VAT."
    >
      {draftId ? <FromDraft id={draftId} /> : <NewOrderForm key={addsTo} addsTo={addsTo} />}
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "New order" }
