import type { UseQueryResult } from "@tanstack/react-query"
import { useQuery } from "@tanstack/react-query"
import type { EditedLabel } from "#contracts/labels/label-form"
import { request } from "../../lib/request"

export const LABELS = "/admin/food-labels"

/** The editor has a copy of its own, which is never cached, so it cannot start from a stale one. */
export function useLabel(id: string, use: "summary" | "editor"): UseQueryResult<EditedLabel> {
  return useQuery({
    queryKey: [LABELS, use, id],
    queryFn: ({ signal }) => request<EditedLabel>(`${LABELS}/${id}`, { signal }),
    gcTime: 0,
  })
}
