import { Migration } from "@medusajs/framework/mikro-orm/migrations"

const DATES = `
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  deleted_at timestamptz`

export class Migration20261225160800 extends Migration {
  override up(): void {
    this.addSql(`
      create table forum_member (
        id text primary key,
        account_id text unique,
        name text not null,
        name_key text not null unique,
        staff boolean not null default false,
        suspension_reason text,
        ${DATES}
      );
      insert into forum_member (id, name, name_key, staff) values ('shop', 'The shop', '', true);

      create table forum_thread (
        id text primary key,
        title text not null,
        topic text not null,
        tags text[] not null default '{}',
        pinned boolean not null default false,
        announcement boolean not null default false,
        locked boolean not null default false,
        views integer not null default 0,
        metadata jsonb,
        ${DATES}
      );

      create table forum_post (
        id text primary key,
        thread_id text not null references forum_thread on delete cascade,
        member_id text references forum_member on delete set null,
        opening boolean not null,
        text text not null,
        edited boolean not null default false,
        status text not null check (status in ('visible', 'held', 'hidden')),
        reason text,
        appeal text,
        appealed_at timestamptz,
        ${DATES}
      );
      create index on forum_post (thread_id, created_at);
      create index on forum_post (member_id, created_at);
      create unique index on forum_post (thread_id) where opening;

      create view forum_shown_post as
        select p.* from forum_post p where p.status = 'visible' and not exists (
          select from forum_post o where o.thread_id = p.thread_id and o.opening and o.status <> 'visible');

      create table forum_like (
        post_id text references forum_post on delete cascade,
        member_id text references forum_member on delete cascade,
        primary key (post_id, member_id)
      );
      create index on forum_like (member_id);

      create table forum_subscription (
        thread_id text references forum_thread on delete cascade,
        member_id text references forum_member on delete cascade,
        created_at timestamptz not null default now(),
        primary key (thread_id, member_id)
      );

      create table forum_view (key text primary key, viewed_at timestamptz not null default now());
      create index on forum_view (viewed_at);

      create table forum_report (
        id text primary key,
        kind text not null,
        target_id text not null,
        reason text not null,
        resolved_at timestamptz,
        ${DATES}
      );
      create index on forum_report (kind, target_id) where resolved_at is null;
    `)
  }
}
