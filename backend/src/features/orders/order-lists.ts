import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged, PageRange, PageSearch } from "#contracts/common/paging"
import type { ManagedOrderRow, TroubledOrder } from "#contracts/orders/managed-order"
import { sqlPage } from "#platform/sql"

export const ORDER_NUMBER = "lpad(display_id::text, 8, '0')"

/** The day of its slot. An order with none is due as soon as it is placed. */
export const DUE_DAY = `coalesce(slot_day, to_char(placed_at at time zone 'Europe/London', 'YYYY-MM-DD'))`

export const CUSTOMER = `coalesce(nullif(contact ->> 'company', ''), concat_ws(' ', contact ->> 'firstName', contact ->> 'lastName'))`

function searchFor(typed: string): string {
  if (!typed) return "true"
  if (/^\d+$/.test(typed))
    return `display_id::text = ltrim(:typed, '0') or starts_with(${ORDER_NUMBER}, :typed)`
  return `strpos(lower(concat_ws(chr(10), order_id, status, payment_status, email, contact ->> 'company',
    concat_ws(' ', contact ->> 'firstName', contact ->> 'lastName'))), :typed) > 0
    or exists (select from jsonb_array_elements_text(flags) flag where starts_with(lower(flag), :typed))`
}

export function searchOrders(
  container: MedusaContainer,
  { q, limit, offset }: PageSearch,
): Promise<Paged<ManagedOrderRow>> {
  const typed = q.replace(/^#\s*/, "").toLowerCase()
  return sqlPage(
    container,
    `select order_id as id, ${ORDER_NUMBER} as number, ${CUSTOMER} as customer, placed_at as "placedAt", status, flags,
       payment_status as "paymentStatus", total_pence as "totalPence", source = 'demo' as seeded, slot - 'optionId' as slot
     from order_record where ${searchFor(typed)} order by placed_at desc, display_id desc`,
    { typed, limit, offset },
  )
}

/** Oldest first. */
export function listTroubledOrders(
  container: MedusaContainer,
  page: PageRange,
): Promise<Paged<TroubledOrder>> {
  return sqlPage(
    container,
    `select order_id as id, ${ORDER_NUMBER} as number, ${CUSTOMER} as customer, concerns from order_record
     where concerns is not null order by display_id`,
    page,
  )
}
