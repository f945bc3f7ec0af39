import type { MedusaContainer } from "@medusajs/framework/types"
import type { PackDetails } from "#contracts/stock/stock-row"
import { sql } from "#platform/sql"

const SAVE = `
  with given as (select value as change from jsonb_array_elements(:changes))
  insert into pack_detail (pack_id, supplier, cost_pence, shelf)
  select change ->> 'packId', coalesce(change ->> 'supplier', ''), (change ->> 'costPence')::int, coalesce(change ->> 'shelf', '')
  from given
  on conflict (pack_id) do update set updated_at = now(), (supplier, cost_pence, shelf) = (
    select coalesce(change ->> 'supplier', pack_detail.supplier),
      case when change -> 'costPence' is null then pack_detail.cost_pence else excluded.cost_pence end,
      coalesce(change ->> 'shelf', pack_detail.shelf)
    from given where change ->> 'packId' = excluded.pack_id)`

/** Only the fields that are given. Each pack may be named once. */
export async function savePackDetails(
  container: MedusaContainer,
  changes: ({ packId: string } & Partial<PackDetails>)[],
): Promise<void> {
  if (changes.length > 0) await sql(container, SAVE, { changes: JSON.stringify(changes) })
}
