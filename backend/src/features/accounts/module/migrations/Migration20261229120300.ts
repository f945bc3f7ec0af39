import { Migration } from "@medusajs/framework/mikro-orm/migrations"

/** A Google or Facebook login that is waiting to join an account is kept with its link. */
export class Migration20261229120300 extends Migration {
  override up(): void {
    this.addSql("alter table email_link add social_login jsonb")
  }
}
