import { randomUUID } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import { formatSlot } from "#contracts/delivery/slot"
import { inTransaction } from "#medusa/transaction"
import { keepGoing } from "#platform/keep-going"
import { Refusal } from "#platform/refusal"
import { sql } from "#platform/sql"
import { type Booking, type OfferedSlot, placesTaken, toSlot } from "./rules/slots"

/** Far longer than opening a payment page takes. Only a crash leaves a hold to run out. */
const HOLD_LIFE = "interval '5 minutes'"

// A place passes from a hold to a checkout to an order, and each is stored before the last lets go.
// One statement therefore sees every place, some of them twice.
// An addition goes under its first order's sale, so in the same slot they count as one.
const BOOKINGS = `
  select sale_id as "saleId", option_id as "optionId", slot ->> 'day' as day, slot ->> 'from' as "from", slot ->> 'to' as "to"
  from (
    select sale_id, option_id, slot from slot_hold where created_at > now() - ${HOLD_LIFE}
    union all
    select id, snapshot #>> '{delivery,optionId}', snapshot #> '{delivery,slot}' from checkout
    where status in ('open', 'placing', 'placed') and (cart_id <> :cartId or status <> 'open')
      and snapshot ->> 'addsTo' is null
    union all
    select coalesce((select sale_id from order_record where order_id = o.adds_to), sale_id), slot ->> 'optionId', slot
    from order_record o where slot_day >= :today
  ) places where slot ->> 'day' >= :today`

/** From today on. The place that a cart's own payment page holds is still that cart's to take. */
export function readBookings(
  container: MedusaContainer,
  cartId: string | null = null,
): Promise<Booking[]> {
  return sql(container, BOOKINGS, { today: londonClock(new Date()).day, cartId: cartId ?? "" })
}

interface WantedPlace {
  saleId: string
  optionId: string
  slot: OfferedSlot
}

function holdPlace(
  container: MedusaContainer,
  { saleId, optionId, slot }: WantedPlace,
): Promise<string> {
  return inTransaction(container, async ({ container }) => {
    await sql(container, "select pg_advisory_xact_lock(hashtext('slot_hold'))")
    const others = (await readBookings(container)).filter((booking) => booking.saleId !== saleId)
    if (placesTaken(others, optionId, slot) >= slot.capacity) {
      const message = `The last place on ${formatSlot(slot)} has just been taken. Please choose another time.`
      throw new Refusal({
        code: "changed",
        title: "That slot is full",
        message,
        fields: { slotId: message },
      })
    }
    const id = randomUUID()
    await sql(
      container,
      `with lapsed as (delete from slot_hold where created_at <= now() - ${HOLD_LIFE})
       insert into slot_hold (id, sale_id, option_id, slot) values (:id, :saleId, :optionId, :slot)`,
      { id, saleId, optionId, slot: JSON.stringify(toSlot(slot)) },
    )
    return id
  })
}

/** Refuses if the slot is full. Otherwise it keeps the place while `store` gives it to a checkout or an order. */
export async function withPlace<Result>(
  container: MedusaContainer,
  { slot, ...sale }: Omit<WantedPlace, "slot"> & { slot: OfferedSlot | null },
  store: () => Promise<Result>,
): Promise<Result> {
  if (!slot) return store()
  const id = await holdPlace(container, { ...sale, slot })
  try {
    return await store()
  } finally {
    const freeing = sql(container, "delete from slot_hold where id = :id", { id })
    await keepGoing(container, "let go of a slot", freeing)
  }
}
