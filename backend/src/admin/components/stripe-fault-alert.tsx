import { Alert } from "@medusajs/ui"
import { useQuery } from "@tanstack/react-query"
import type { ReactElement } from "react"
import type { StripeFault } from "#contracts/checkout/payment"
import { formatTime } from "../lib/format"
import { request } from "../lib/request"

const ROUTE = "/admin/stripe-fault"
const REFETCH_MS = 30_000

/** Shows nothing while shoppers can pay. It moves itself to the top, since Medusa puts widgets last. */
export function StripeFaultAlert(): ReactElement | null {
  const { data } = useQuery({
    queryKey: [ROUTE],
    queryFn: ({ signal }) => request<{ fault: StripeFault | null }>(ROUTE, { signal }),
    refetchInterval: REFETCH_MS,
    staleTime: 0,
  })
  if (!data?.fault) return null
  return (
    <Alert variant="error" role="alert" className="order-first [overflow-wrap:anywhere]">
      <strong>Shoppers cannot pay.</strong> {data.fault.cause}. This began on{" "}
      {formatTime(data.fault.since)}, and the notice goes by itself once a trial payment works.
    </Alert>
  )
}
