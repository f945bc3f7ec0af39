import { useReply } from "../../lib/use-reply"

/** Undefined until it is known. */
export function useChargesVat(): boolean | undefined {
  return useReply("GET /admin/vat-registration", {}).data?.chargesVat
}
