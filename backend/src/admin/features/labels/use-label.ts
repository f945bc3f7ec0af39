import type { UseQueryResult } from "@tanstack/react-query"
import type { EditedLabel } from "#contracts/labels/label-form"
import { useReply } from "../../lib/use-reply"

/** The editor has a copy of its own, which is never cached, so it cannot start from a stale one. */
export function useLabel(id: string, use: "summary" | "editor"): UseQueryResult<EditedLabel> {
  return useReply(
    "GET /admin/food-labels/:id",
    { id },
    { queryKey: ["food-label", use, id], gcTime: 0 },
  )
}
