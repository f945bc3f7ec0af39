import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225141723 extends Migration {
  override up(): void {
    this.addSql(`
      create table video (
        id text primary key,
        youtube_id text not null unique,
        title text not null,
        description text not null,
        picture text not null,
        chef text not null,
        cuisine text not null,
        type text not null,
        seconds integer,
        featured boolean not null default false,
        metadata jsonb,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );
      create table video_views (
        video_id text primary key references video on delete cascade,
        views integer not null
      );
      create table recent_play (
        key text primary key,
        played_at timestamptz not null default now()
      );
      create index on recent_play (played_at);
      create table product_link (
        id text primary key,
        product_id text not null,
        kind text not null check (kind in ('article', 'video')),
        target_id text not null,
        rank integer not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz,
        unique (product_id, kind, target_id)
      );
      create index on product_link (target_id);
    `)
  }
}
