import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** A checkout ends when the order's ledger has it. Payments and reports are the ledger's. */
export class Migration20261230070001 extends Migration {
  override up(): void {
    this.addSql(`
      alter table checkout drop constraint checkout_status_check, drop shelf_pence, drop demo,
        drop total_pence, drop delivery_pence, drop pack_ids, drop quantities, drop line_pence,
        add codes_counted boolean not null default false;
      drop function line_values, line_numbers, line_total;
      update checkout set status = 'recorded' where status = 'paid';
      alter table checkout add constraint checkout_status_check
        check (status in ('open', 'placing', 'placed', 'recorded', 'refusing', 'refused', 'expired'));
    `)
  }
}
