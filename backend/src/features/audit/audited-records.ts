import type { MedusaContainer } from "@medusajs/framework/types"
import type { AuditValues } from "#contracts/audit/entry"
import { ORDER_STATUS } from "#medusa/tables/placed-order"
import { readStock } from "#medusa/tables/stock-rows"
import { sql } from "#platform/sql"
import { readDeliveryRow } from "../delivery/read-options"
import { readProductLinks } from "../product-links/read-links"
import { DEFAULT_SETTINGS } from "../settings/rules/default-settings"

export interface RecordKind {
  table: string
  read: (container: MedusaContainer, id: string) => Promise<AuditValues | null>
  /** What actions call it, if not by its table. */
  noun?: string
  /** It holds nothing about a shopper, so its names and addresses can be kept. */
  impersonal?: boolean
  wordsAsIds?: boolean
}

/** A table's row `r`, with `more` as the arguments of a `jsonb_build_object`. */
function row(table: string, more = "", columns = "to_jsonb(r)"): RecordKind {
  const text = `select ${columns} || jsonb_build_object(${more}) as values
    from "${table}" r where r.id = :id and r.deleted_at is null`
  return {
    table,
    read: async (container, id) =>
      (await sql<{ values: AuditValues }>(container, text, { id }))[0]?.values ?? null,
  }
}

function impersonal(table: string, more?: string): RecordKind {
  return { ...row(table, more), impersonal: true }
}

/** Only these columns. The log cannot be erased, so it must never hold a member's words. */
function decided(table: string, ...columns: string[]): RecordKind {
  return row(table, columns.map((column) => `'${column}', r.${column}`).join(), "jsonb '{}'")
}

const levels = (items: string): string =>
  `from inventory_level where deleted_at is null and inventory_item_id in (${items})`

const PRODUCT = impersonal(
  "product",
  `'pictures', array(select url from image where product_id = r.id and deleted_at is null order by rank, url),
   'categories', array(select c.name from product_category c join product_category_product link
     on link.product_category_id = c.id where link.product_id = r.id order by 1),
   'tags', array(select t.value from product_tag t join product_tags link
     on link.product_tag_id = t.id where link.product_id = r.id order by 1),
   'variants', (select jsonb_object_agg(v.title, jsonb_strip_nulls(to_jsonb(v)) || jsonb_build_object(
     'prices', array(select amount from price join product_variant_price_set link using (price_set_id)
       where link.variant_id = v.id and price.deleted_at is null and price_list_id is null order by 1),
     'stocked', (select sum(stocked_quantity) ${levels("select inventory_item_id from product_variant_inventory_item where variant_id = v.id and deleted_at is null")})))
     from product_variant v where v.product_id = r.id and v.deleted_at is null)`,
)

const PARCELS = `from fulfillment f join order_fulfillment link on link.fulfillment_id = f.id
  where link.order_id = r.id and f.canceled_at is null and f.deleted_at is null`

const ORDER = row(
  "order",
  `'status', (select ${ORDER_STATUS} from "order" o where o.id = r.id),
   'parcels', (select jsonb_build_object('packed', count(*), 'shipped', count(shipped_at),
     'delivered', count(delivered_at)) ${PARCELS}),
   'tracking', array(select tracking_number from fulfillment_label
     where deleted_at is null and fulfillment_id in (select f.id ${PARCELS}) order by 1),
   'refunded', (select coalesce(sum(c.refunded_amount), 0) from payment_collection c
     join order_payment_collection link on link.payment_collection_id = c.id where link.order_id = r.id)`,
)

const DELIVERY: RecordKind = {
  table: "shipping_option",
  noun: "delivery_option",
  impersonal: true,
  read: async (container, id) => {
    const option = await readDeliveryRow(container, id)
    return option && { ...option }
  },
}

const SETTING: RecordKind = {
  table: "shop_setting",
  impersonal: true,
  wordsAsIds: true,
  read: async (container, id) => {
    const stored = await row("shop_setting", "", "r.content").read(container, id)
    return { [id]: stored?.value ?? (DEFAULT_SETTINGS as AuditValues)[id] }
  },
}

/** By the first part of the path after /admin. For any other, the log keeps the request. */
export const RECORD_KINDS = new Map<string, RecordKind>(
  Object.entries({
    products: PRODUCT,
    "shop-products": PRODUCT,
    "shop-categories": impersonal("product_category"),
    "product-categories": impersonal("product_category"),
    "product-tags": impersonal("product_tag"),
    "product-types": impersonal("product_type"),
    collections: impersonal("product_collection"),
    "inventory-items": impersonal(
      "inventory_item",
      `'stocked', (select sum(stocked_quantity) ${levels("r.id")})`,
    ),
    stock: {
      table: "product_variant",
      noun: "stock",
      read: async (container, id) => {
        const pack = await readStock(container, id)
        return pack && { stock: pack.stock, reorderLevel: pack.reorderLevel }
      },
    },
    reservations: row("reservation_item"),
    "stock-locations": impersonal("stock_location"),
    delivery: DELIVERY,
    "shipping-options": DELIVERY,
    "shipping-option-types": impersonal("shipping_option_type"),
    orders: ORDER,
    "shop-orders": ORDER,
    payments: row(
      "payment",
      "'refunded', (select coalesce(sum(amount), 0) from refund where payment_id = r.id and deleted_at is null)",
    ),
    customers: row("customer"),
    "customer-groups": row("customer_group"),
    promotions: impersonal(
      "promotion",
      "'method', (select to_jsonb(m) from promotion_application_method m where promotion_id = r.id and deleted_at is null)",
    ),
    campaigns: impersonal("promotion_campaign"),
    "price-lists": impersonal("price_list"),
    "price-preferences": impersonal("price_preference"),
    "tax-rates": impersonal("tax_rate"),
    regions: impersonal("region"),
    "sales-channels": impersonal("sales_channel"),
    stores: impersonal("store"),
    users: impersonal("user"),
    invites: impersonal("invite"),
    "api-keys": impersonal("api_key"),
    videos: impersonal("video"),
    "live-sessions": impersonal("live_session"),
    "live-proposals": decided("live_proposal"),
    "chat-messages": decided("chat_message", "hidden"),
    "forum-posts": decided("forum_post", "status", "reason"),
    "forum-threads": decided("forum_thread", "pinned", "announcement", "locked"),
    "forum-members": decided("forum_member", "suspension_reason"),
    "product-links": {
      table: "product_link",
      impersonal: true,
      read: async (container, id) => {
        const { video, article } = await readProductLinks(container, id)
        return {
          videos: video.map(({ title }) => title),
          articles: article.map(({ title }) => title),
        }
      },
    },
    articles: { ...row("article", "", "(to_jsonb(r) - 'body' - 'file_digest')"), impersonal: true },
    "shop-settings": SETTING,
  } satisfies Record<string, RecordKind>),
)
