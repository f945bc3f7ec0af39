import { Migration } from "@medusajs/framework/mikro-orm/migrations"

const TIMES = `created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  deleted_at timestamptz`

export class Migration20261225160700 extends Migration {
  override up(): void {
    this.addSql(`
      create table live_session (
        id text primary key,
        title text not null,
        host text not null,
        description text not null,
        youtube_id text not null,
        recipe text not null,
        starts_at timestamptz not null,
        ends_at timestamptz not null,
        archived boolean not null default false,
        ${TIMES}
      );
      create table chat_cursor (
        session_id text primary key references live_session on delete cascade,
        revision integer not null
      );
      create table chat_message (
        id text primary key,
        session_id text not null references live_session on delete cascade,
        account_id text,
        author text not null,
        text text not null,
        hidden boolean not null default false,
        position integer not null,
        revision integer not null,
        ${TIMES}
      );
      create index on chat_message (session_id, revision);
      create index on chat_message (account_id);
      create table live_proposal (
        id text primary key,
        account_id text not null,
        author text not null,
        title text not null,
        details text not null,
        ${TIMES}
      );
    `)
  }
}
