import type { MedusaContainer } from "@medusajs/framework/types"
import type { AuditValues } from "#contracts/audit/entry"
import { readDeliveryRow } from "#features/delivery"
import { readProductLinks } from "#features/product-links"
import { readSettings } from "#features/settings"
import { readSnapshot } from "#medusa/tables/snapshots"
import { readStock } from "#medusa/tables/stock-rows"
import { deliveryValues } from "./rules/delivery-values"

export interface RecordKind {
  table: string
  read: (container: MedusaContainer, id: string) => Promise<AuditValues | null>
  /** What actions call it, if not by its table. */
  noun?: string
  /** It holds nothing about a shopper, so its names and addresses can be kept. */
  impersonal?: boolean
  wordsAsIds?: boolean
}

function row(table: string, keeps: (column: string) => boolean = () => true): RecordKind {
  return {
    table,
    read: async (container, id) => {
      const values = await readSnapshot(container, table, id)
      return (
        values && Object.fromEntries(Object.entries(values).filter(([column]) => keeps(column)))
      )
    },
  }
}

function impersonal(table: string, ...leftOut: string[]): RecordKind {
  return { ...row(table, (column) => !leftOut.includes(column)), impersonal: true }
}

/** Only these columns. The log cannot be erased, so it must never hold a member's words. */
function decided(table: string, ...columns: string[]): RecordKind {
  return row(table, (column) => columns.includes(column))
}

const DELIVERY: RecordKind = {
  table: "shipping_option",
  noun: "delivery_option",
  impersonal: true,
  read: async (container, id) => {
    const option = await readDeliveryRow(container, id)
    return option && deliveryValues(option)
  },
}

const SETTING: RecordKind = {
  table: "shop_setting",
  impersonal: true,
  wordsAsIds: true,
  read: async (container, id) => ({ [id]: Reflect.get(await readSettings(container, id), id) }),
}

/** By the first part of the path after /admin. For any other, the log keeps the request. */
export const RECORD_KINDS = new Map<string, RecordKind>(
  Object.entries({
    products: impersonal("product"),
    "shop-products": impersonal("product"),
    "shop-categories": impersonal("product_category"),
    "product-categories": impersonal("product_category"),
    "product-tags": impersonal("product_tag"),
    "product-types": impersonal("product_type"),
    collections: impersonal("product_collection"),
    "inventory-items": impersonal("inventory_item"),
    stock: {
      table: "product_variant",
      noun: "stock",
      read: async (container, id) => {
        const pack = await readStock(container, id)
        if (!pack) return null
        const { stock, reorderLevel, supplier, costPence, shelf } = pack
        return { stock, reorderLevel, supplier, costPence, shelf }
      },
    },
    recalls: impersonal("recall", "batch_ids", "item_ids", "pack_ids"),
    reservations: row("reservation_item"),
    "stock-locations": impersonal("stock_location"),
    delivery: DELIVERY,
    "shipping-options": DELIVERY,
    "shipping-option-types": impersonal("shipping_option_type"),
    orders: row("order"),
    "shop-orders": row("order"),
    payments: row("payment"),
    customers: row("customer"),
    "customer-groups": row("customer_group"),
    promotions: impersonal("promotion"),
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
    articles: impersonal("article", "body", "file_digest"),
    "shop-settings": SETTING,
  } satisfies Record<string, RecordKind>),
)
