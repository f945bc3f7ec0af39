import { capitalised } from "#contracts/audit/nouns"
import { ALLERGEN_NAMES } from "#contracts/labels/food-label"

/** Fields are compared in snake case, as Medusa spells them. */
export function snakeCase(key: string): string {
  return key.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)
}

/** Where the shop's screens do not call a field what the code does. */
const FIELD_NAMES = new Map(
  Object.entries({
    ...ALLERGEN_NAMES,
    ceiling_percent: "Ceiling (%)",
    adds_to: "Added to order",
    age_checked: "Age checked by the courier",
    alcohol_percent: "Alcohol strength (%)",
    after_id: "After order",
    allow_backorder: "Sold when out of stock",
    business: "Responsible business",
    buy_rules: "Asks for",
    customer_groups_id: "Customer groups",
    dietary: "Dietary marks",
    display_id: "Number",
    email: "E-mail",
    ean: "EAN",
    handle: "Address in the shop",
    id_checked: "ID checked",
    is_food: "Food",
    items_product_categories_id: "Categories",
    items_product_id: "Products",
    manage_inventory: "Stock is counted",
    parent_category_id: "Parent category",
    pence: "Amount",
    per_pound: "Points per pound",
    prices: "Price",
    prices_per_kg: "Price per kg",
    quantity_prices: "Price",
    reduced: "Reduced price",
    refund_pence: "Refund for the whole tote",
    rules: "Conditions",
    shelf: "Shelf place",
    sku: "SKU",
    stocked: "Stock",
    stocked_quantity: "Stock",
    target_rules: "Applies to",
    thumbnail: "Main picture",
    upc: "UPC",
    vat_number: "VAT number",
    weight: "Weight (g)",
    youtube_id: "YouTube id",
  }),
)

/** By table and field. */
const OWN_FIELD_NAMES = new Map(
  Object.entries({
    "product.title": "Name",
    "product.subtitle": "Native name",
    "product.type_id": "Type (VAT)",
    "product_variant.code": "Batch code",
    "product_variant.day": "Date",
    "product_variant.kind": "Kind of date",
    "product_variant.pence": "Price",
  }),
)

export function fieldName(key: string, table: string): string {
  // A pack's size, a day or a record's name stands as it is.
  if (!/^[a-z][\w.]*$/.test(key)) return key
  const field = snakeCase(key).replaceAll(".", "_")
  return (
    OWN_FIELD_NAMES.get(`${table}.${field}`) ??
    FIELD_NAMES.get(field) ??
    capitalised(
      field
        .replace(/_(ids?|pence)$/, "")
        .replace(/^is_/, "")
        .replaceAll("_", " "),
    )
  )
}

/** They only hold other fields, which are clearer without them. */
export function isWrapper(key: string): boolean {
  return ["request", "metadata", "variants", "method", "label", "value", "allergens"].includes(key)
}

const BOOKKEEPING =
  /^(raw_.*|id|key|quote_id|concern_id|problem_id|.*_before|.*_seen|(.*_)?shown|.*version|(created|updated|deleted)_at|created_by|product_id|promotion_id|mpath|variant_rank|rules_count|currency_code|token|salt|is_giftcard|discountable)$/

/** What a form or Medusa keeps for its own use. */
export function isBookkeeping(key: string): boolean {
  return BOOKKEEPING.test(snakeCase(key))
}
