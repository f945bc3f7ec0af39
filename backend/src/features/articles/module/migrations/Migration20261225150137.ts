import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225150137 extends Migration {
  override up(): void {
    this.addSql(`
      create table article (
        id text primary key,
        slug text not null unique,
        title text not null,
        summary text not null,
        image text,
        author text not null,
        region text,
        tags jsonb not null,
        products jsonb not null,
        date text not null,
        draft boolean not null,
        content text not null,
        body jsonb not null,
        reading_minutes integer not null,
        owner text not null check (owner in ('file', 'admin')),
        file_digest text,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
    `)
  }
}
