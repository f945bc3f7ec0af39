import type { StrandedOrder } from "#contracts/delivery/diary"
import { useReply } from "../../lib/use-reply"

export function useStrandedOrders(): StrandedOrder[] {
  return useReply("GET /admin/stranded-orders", {}, { refetchInterval: 30_000 }).data?.orders ?? []
}
