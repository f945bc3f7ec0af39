import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"
import { withRaw } from "./raw-number"

/** What staff have entered on Medusa's page for a return, and not yet confirmed. */
export interface ReturnDraft {
  changeId: string
  type: string
  locationId: string | null
  actions: {
    action: string
    lineId: string
    units: number
    reasonId: string | null
    note: string | null
  }[]
}

export async function readReturnDraft(
  container: MedusaContainer,
  returnId: string,
): Promise<ReturnDraft | undefined> {
  const [draft] = await sql<ReturnDraft>(
    container,
    `select c.id as "changeId", c.change_type as type, r.location_id as "locationId", array(
       select json_build_object(
         'action', action, 'lineId', details ->> 'reference_id', 'units', (details ->> 'quantity')::float8,
         'reasonId', details ->> 'reason_id', 'note', internal_note)
       from order_change_action where order_change_id = c.id and deleted_at is null order by ordering) as actions
     from order_change c join return r on r.id = c.return_id
     where c.return_id = :returnId and c.status in ('pending', 'requested') and c.deleted_at is null`,
    { returnId },
  )
  return draft
}

export async function dropReturnDraft(
  container: MedusaContainer,
  orderId: string,
  returnId: string,
): Promise<void> {
  await sql(
    container,
    "delete from order_change where order_id = :orderId and return_id = :returnId and status in ('pending', 'requested')",
    { orderId, returnId },
  )
}

function dropping(condition: string): string {
  return `with dropped as (delete from return r where status = 'open' and deleted_at is null and ${condition} returning id),
    drafts as (delete from order_change where return_id in (select id from dropped) and deleted_at is null)
    select from dropped`
}

export async function dropUnconfirmedReturn(
  container: MedusaContainer,
  id: string,
): Promise<boolean> {
  return (await sql(container, dropping("id = :id"), { id })).length > 0
}

/** Opening Create Return makes one of these. Left empty, it would block the receiving of another. */
export async function dropEmptyReturns(
  container: MedusaContainer,
  orderIds: string[],
): Promise<void> {
  const isEmpty =
    "not exists (select from order_change_action where return_id = r.id and deleted_at is null)"
  await sql(container, dropping(`order_id = any(:orderIds) and ${isEmpty}`), { orderIds })
}

/** Makes the return, or confirms the one that Medusa's page began. */
export async function noteReturnAsked(
  container: MedusaContainer,
  asked: {
    returnId: string
    orderId: string
    locationId: string
    at: string
    authorId: string | null
  },
): Promise<void> {
  await sql(
    container,
    `insert into return (id, order_id, order_version, status, location_id, requested_at, created_by)
     select :returnId, id, version, 'requested', :locationId, :at, :authorId from "order" where id = :orderId
     on conflict (id) do update set status = 'requested', requested_at = excluded.requested_at, deleted_at = null,
       location_id = coalesce(return.location_id, excluded.location_id), updated_at = now()`,
    { ...asked },
  )
}

/** With null for what has arrived, the rest is no longer expected. */
export async function noteReturnEnded(
  container: MedusaContainer,
  returnId: string,
  at: string,
  arrived: { lineId: string; units: number; fit: number }[] | null,
): Promise<void> {
  await sql(
    container,
    `update return_item item set updated_at = now(),
       (received_quantity, raw_received_quantity) = (${withRaw("received_quantity + units")}),
       (damaged_quantity, raw_damaged_quantity) = (${withRaw("damaged_quantity + units - fit")})
     from json_to_recordset(:arrived) as line ("lineId" text, units int, fit int)
     where return_id = :returnId and item_id = "lineId" and deleted_at is null`,
    { returnId, arrived: JSON.stringify(arrived ?? []) },
  )
  // Medusa's page offers to receive only a return that is "requested", so one that is part way stays so.
  await sql(
    container,
    `update return r set updated_at = now(),
       status = cast(case when over and some_came then 'received' when over then 'canceled' else 'requested' end as return_status_enum),
       received_at = case when over and some_came then cast(:at as timestamptz) end,
       canceled_at = case when over and not some_came then cast(:at as timestamptz) end
     from (
       select :givenUp or bool_and(received_quantity >= quantity) as over, bool_or(received_quantity > 0) as some_came
       from return_item where return_id = :returnId and deleted_at is null) items
     where r.id = :returnId`,
    { returnId, at, givenUp: arrived === null },
  )
}
