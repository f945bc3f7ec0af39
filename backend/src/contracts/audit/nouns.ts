const NOUNS: Record<string, string> = {
  api_key: "API key",
  forum_thread: "discussion",
  inventory_item: "inventory item",
  invite: "invitation",
  live_proposal: "live cooking proposal",
  mail: "e-mail",
  newsletter: "newsletter subscriber",
  pack_barcode: "barcode",
  product_category: "category",
  product_collection: "collection",
  product_tag: "tag",
  product_variant: "pack",
  promotion_campaign: "campaign",
  reservation_item: "reservation",
  shipping_option: "delivery option",
  shop_setting: "setting",
  tax_rate: "VAT rate",
  user: "member of staff",
}

/** What staff call a table's records, or whatever else an action names. */
export function nounOf(name: string): string {
  return Object.hasOwn(NOUNS, name) ? String(NOUNS[name]) : name.replaceAll("_", " ")
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
