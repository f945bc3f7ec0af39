import type { ExecArgs } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

// The shop's own writes store their movements first, so for them this finds no difference.
const FOLLOW_LEVELS = `
  create or replace function count_stock_level(item text, place text, why text, remark text)
  returns void language plpgsql as $$
  declare
    lacking numeric = coalesce((select sum(stocked_quantity) from inventory_level
        where inventory_item_id = item and location_id = place and deleted_at is null), 0)
      - coalesce((select sum(quantity) from stock_batch
        where item_id = item and location_id = place and quantity <> 0), 0);
    usual_cost integer;
    batch record;
    moved numeric;
    loose text;
    suspect text;
  begin
    if lacking = 0 then return; end if;
    select max(cost_pence) into usual_cost from pack_detail where pack_id in (
      select variant_id from product_variant_inventory_item part
      where inventory_item_id = item and required_quantity = 1 and deleted_at is null and not exists (
        select from product_variant_inventory_item
        where variant_id = part.variant_id and id <> part.id and deleted_at is null));
    for batch in select id, quantity, cost_pence from stock_batch
      where item_id = item and location_id = place and quantity <> 0 and quantity > 0
      order by recall_id is not null, day nulls first, code <> '', created_at, id
    loop
      exit when lacking >= 0;
      moved = greatest(lacking, -batch.quantity);
      update stock_batch set quantity = quantity + moved, updated_at = now() where id = batch.id;
      insert into stock_movement (item_id, batch_id, quantity, reason, note, cost_pence)
      values (item, batch.id, moved, why, remark, coalesce(batch.cost_pence, usual_cost));
      lacking = lacking - moved;
    end loop;
    if lacking = 0 then return; end if;
    if lacking > 0 then
      select id into suspect from recall where item = any(item_ids) and closed_at is null order by created_at limit 1;
      insert into count_request (item_id, cause)
      select item, case when suspect is null then 'Stock was added with no date'
        else 'Stock of unknown batch came in during a recall' end
      where suspect is not null
        or exists (select from stock_batch where item_id = item and quantity <> 0 and day is not null)
      on conflict do nothing;
    end if;
    update stock_batch set quantity = quantity + lacking, updated_at = now() where id = (
      select id from stock_batch
      where item_id = item and location_id = place and code = '' and day is null and (recall_id is null) = (suspect is null)
      order by created_at, id limit 1
    ) returning id into loose;
    if loose is null then
      insert into stock_batch (id, item_id, location_id, quantity, recall_id)
      values ('batch_' || replace(gen_random_uuid()::text, '-', ''), item, place, lacking, suspect) returning id into loose;
    end if;
    insert into stock_movement (item_id, batch_id, quantity, reason, note, cost_pence)
    values (item, loose, lacking, why, remark, usual_cost);
  end $$;

  create or replace function follow_stock_level() returns trigger language plpgsql as $$
  declare level inventory_level = coalesce(new, old);
  begin
    perform count_stock_level(level.inventory_item_id, level.location_id,
      case when tg_op = 'INSERT' and not exists (select from stock_batch where item_id = level.inventory_item_id)
        then 'opening' else 'counted' end,
      case when tg_op = 'INSERT' then ''
        when tg_op = 'DELETE' or new.deleted_at is not null then 'No longer stocked here'
        else 'Set in Medusa''s inventory' end);
    return null;
  end $$;

  drop trigger if exists follow_stock_level on inventory_level;
  create trigger follow_stock_level after insert or delete or update of stocked_quantity, deleted_at
    on inventory_level for each row execute function follow_stock_level();`

const OPEN_STOCK = `
  with opened as (
    insert into stock_batch (id, item_id, location_id, quantity)
    select 'batch_' || replace(gen_random_uuid()::text, '-', ''), inventory_item_id, location_id, stocked_quantity
    from inventory_level level where deleted_at is null and stocked_quantity <> 0 and not exists (
      select from stock_batch where item_id = level.inventory_item_id and location_id = level.location_id)
    returning *
  )
  insert into stock_movement (item_id, batch_id, quantity, reason) select item_id, id, quantity, 'opening' from opened;`

const CLAIM_FOR_OPEN_ORDERS = `
  insert into stock_claim (sale_id, pack_id, item_id, content, created_at)
  select o.sale_id, line.variant_id, held.inventory_item_id,
    jsonb_build_object('units', sum(held.quantity), 'each', greatest(max(kit.required_quantity), 1)), o.placed_at
  from reservation_item held join order_line_item line on line.id = held.line_item_id
  left join product_variant_inventory_item kit
    on kit.variant_id = line.variant_id and kit.inventory_item_id = held.inventory_item_id and kit.deleted_at is null
  join order_record o on o.order_id = (select order_id from order_item where item_id = line.id and deleted_at is null limit 1)
  where held.deleted_at is null and line.variant_id is not null group by 1, 2, 3, o.placed_at
  on conflict do nothing;`

/** Each level becomes an opening movement, and any later change that the shop did not make itself becomes a count. */
export default async function openStockLedger({ container }: ExecArgs): Promise<void> {
  await sql(container, OPEN_STOCK + FOLLOW_LEVELS + CLAIM_FOR_OPEN_ORDERS)
}
