import { Alert } from "@medusajs/ui"
import type { ReactElement } from "react"
import { formatTime } from "../../lib/format"
import { useReply } from "../../lib/use-reply"

const REFETCH_MS = 30_000

/** Shows nothing while shoppers can pay. It moves itself to the top, since Medusa puts widgets last. */
export function StripeFaultAlert(): ReactElement | null {
  const { data } = useReply(
    "GET /admin/stripe-fault",
    {},
    {
      refetchInterval: REFETCH_MS,
    },
  )
  if (!data?.fault) return null
  return (
    <Alert variant="error" role="alert" className="order-first [overflow-wrap:anywhere]">
      <strong>Shoppers cannot pay.</strong> {data.fault.cause}. This began on{" "}
      {formatTime(data.fault.since)}, and the notice goes by itself once a trial payment works.
    </Alert>
  )
}
