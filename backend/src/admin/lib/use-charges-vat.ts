import { useQuery } from "@tanstack/react-query"
import type { VatRegistration } from "#contracts/vat/vat-classes"
import { request } from "./request"

const ROUTE = "/admin/vat-registration"

/** Undefined until it is known. */
export function useChargesVat(): boolean | undefined {
  return useQuery({
    queryKey: [ROUTE],
    queryFn: ({ signal }) => request<VatRegistration>(ROUTE, { signal }),
    staleTime: 0,
  }).data?.chargesVat
}
