import type { MedusaContainer } from "@medusajs/framework/types"
import { z } from "zod"
import { formatDate, londonClock } from "#contracts/common/dates"
import {
  isAwaited,
  type OptionDiary,
  type SlottedOrder,
  type StrandedOrder,
} from "#contracts/delivery/diary"
import { hasSlots } from "#contracts/delivery/plan"
import { orderNumber } from "#contracts/orders/order"
import { currentShop } from "#features/settings"
import { catchUp } from "#platform/mirrors"
import { invalid, parseOrRefuse, Refusal } from "#platform/refusal"
import { addDays } from "#platform/rules/calendar"
import { sql } from "#platform/sql"
import { changeDeliveryOption } from "./change-options"
import { readDeliveryRow, readDeliveryRows } from "./read-options"
import { type Calendar, diaryDays, whyStranded } from "./rules/diary"
import { readBookings } from "./slot-places"

/** How long an unsent order stays flagged after its day, so that the read does not grow with the years. */
const DAYS_BACK = 60

const daySchema = z.iso.date("A closed day must be a real date, as yyyy-mm-dd")

function today(): string {
  return londonClock(new Date()).day
}

async function readCalendar(): Promise<Calendar> {
  await catchUp()
  return { now: new Date(), shopClosedDays: currentShop().settings.closedDays }
}

/** In order of time: all from today on, and the earlier ones that were never sent. A first order stands for its additions. */
async function readSlottedOrders(container: MedusaContainer): Promise<SlottedOrder[]> {
  const rows = await sql<Omit<SlottedOrder, "number"> & { number: number }>(
    container,
    `select order_id as id, display_id as number, status, slot ->> 'optionId' as "optionId", slot - 'optionId' as slot,
       coalesce(nullif(contact ->> 'company', ''), concat_ws(' ', contact ->> 'firstName', contact ->> 'lastName')) as customer
     from order_record
     where slot is not null and slot_day >= :since and (slot_day >= :today or (to_send and source <> 'demo'))
       and not exists (select from order_record first where first.order_id = order_record.adds_to and first.slot = order_record.slot)
     order by slot_day, order_record.slot ->> 'from', display_id`,
    { today: today(), since: addDays(today(), -DAYS_BACK) },
  )
  return rows.map((row) => ({ ...row, number: orderNumber(row.number) }))
}

/** An option that is switched off keeps only the days with orders to hand over. */
export async function readDiary(container: MedusaContainer): Promise<OptionDiary[]> {
  const [options, orders, bookings, calendar] = await Promise.all([
    readDeliveryRows(container),
    readSlottedOrders(container),
    readBookings(container),
    readCalendar(),
  ])
  return options.flatMap((option) => {
    const { id, name, kind, active } = option
    const days = diaryDays(option, orders, bookings, calendar)
    if (active && hasSlots(option)) return { id, name, kind, active, days }
    const owed = days.filter((day) => day.orders.some(isAwaited))
    return owed.length > 0 ? { id, name, kind, active, days: owed } : []
  })
}

/** Worked out at each read, since a day is closed or a slot removed without any order being touched. */
export async function readStrandedOrders(container: MedusaContainer): Promise<StrandedOrder[]> {
  const orders = await readSlottedOrders(container)
  if (orders.length === 0) return []
  const [options, calendar] = await Promise.all([readDeliveryRows(container), readCalendar()])
  return orders.flatMap((order) => {
    const option = options.find(({ id }) => id === order.optionId)
    const why = whyStranded(order, option, calendar)
    return why ? { ...order, why } : []
  })
}

/** As an edit of only these entries, so that a colleague's other closed days are kept. */
async function swapClosedDays(
  container: MedusaContainer,
  id: string,
  removed: string[],
  added: string[],
): Promise<void> {
  await changeDeliveryOption(container, id, { closedDays: added, base: { closedDays: removed } })
}

export async function closeDay(
  container: MedusaContainer,
  { id, day }: { id: string; day: string },
  ordersSeen: number,
): Promise<void> {
  if (parseOrRefuse(daySchema, day) < today()) throw invalid("That day has passed.")
  const closedDays = (await readDeliveryRow(container, id))?.closedDays ?? []
  if (closedDays.includes(day)) return
  const { length } = (await readSlottedOrders(container)).filter(
    (order) => order.optionId === id && order.slot.day === day && isAwaited(order),
  )
  if (length > ordersSeen)
    throw new Refusal({
      code: "changed",
      message: `${formatDate(day, "weekday")} now has ${length} ${length === 1 ? "order" : "orders"}, so it has not been closed. Check the day, then close it again.`,
    })
  // They would otherwise fill the list.
  const past = closedDays.filter((closed) => closed < today())
  if (past.length > 0) await swapClosedDays(container, id, past, [])
  await swapClosedDays(container, id, [], [day])
}

export function reopenDay(
  container: MedusaContainer,
  { id, day }: { id: string; day: string },
): Promise<void> {
  return swapClosedDays(container, id, [parseOrRefuse(daySchema, day)], [])
}
