import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged, PageRange } from "#contracts/common/paging"
import type { TroubledOrder } from "#contracts/orders/managed-order"
import { sqlPage } from "#platform/sql"

export const ORDER_NUMBER = "lpad(display_id::text, 8, '0')"

/** The day of its slot. An order with none is due as soon as it is placed. */
export const DUE_DAY = `coalesce(slot_day, to_char(placed_at at time zone 'Europe/London', 'YYYY-MM-DD'))`

export const CUSTOMER = `coalesce(nullif(contact ->> 'company', ''), concat_ws(' ', contact ->> 'firstName', contact ->> 'lastName'))`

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
