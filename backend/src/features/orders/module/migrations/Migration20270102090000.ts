import { Migration } from "@medusajs/framework/mikro-orm/migrations"

// Erasing what staff typed is the one change that an entry allows.
export class Migration20270102090000 extends Migration {
  override up(): void {
    this.addSql(`
      create function without_notes(event jsonb) returns jsonb language sql immutable as $$
        select case
          when event ->> 'kind' in ('credited', 'notDelivered') then jsonb_set(event, '{note}', '""')
          when event ->> 'kind' = 'returnAsked' then jsonb_set(event, '{lines}', to_jsonb(array(
            select jsonb_set(line, '{note}', 'null')
            from jsonb_array_elements(event -> 'lines') with ordinality as lines (line, place) order by place)))
          else event end
      $$;
      drop trigger refuse_change on order_entry;
      create trigger refuse_change before update on order_entry for each row
        when (new.event <> without_notes(old.event) or to_jsonb(old) - 'event' <> to_jsonb(new) - 'event')
        execute function refuse_change();
    `)
  }
}
