import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** An address waits in `newsletter_request` until it is confirmed. Those already on the list stay. */
export class Migration20261229120310 extends Migration {
  override up(): void {
    this.addSql(`
      alter table newsletter_subscriber add confirmed_at timestamptz;
      create table newsletter_request (
        id text primary key,
        email text not null,
        consent text not null,
        expires_at timestamptz not null
      );
      create index on newsletter_request (email);
    `)
  }
}
