import { model } from "@medusajs/framework/utils"

/**
 * One attempt to pay for a cart. Its status is written before each step that could be cut short,
 * so that whoever comes next (webhook, return page or sweep) can carry on:
 *
 *   open ─► placing ─► placed ─► recorded
 *     │        └─────► refusing ─► refused
 *     └─► expired
 */
export const Checkout = model
  .define("checkout", {
    id: model.id({ prefix: "chk" }).primaryKey(),
    status: model.enum(["open", "placing", "placed", "recorded", "refusing", "refused", "expired"]),
    /** The shopper's cart, which stays theirs to change. */
    cart_id: model.text(),
    /** Names the quote and the shopper's details, so that asking twice gives the same page. */
    terms_id: model.text(),
    /** Null for a guest. */
    account_id: model.text().nullable(),
    /** Medusa's customer, whom the order will name. */
    customer_id: model.text().nullable(),
    /** Empty once the account has been deleted. */
    email: model.text(),
    snapshot: model.json(),
    /** The priced lines and delivery from which Medusa makes the order. Null once that is settled. */
    goods: model.json().nullable(),
    /** Stripe's Checkout Session. A free order has none. */
    page_id: model.text().nullable(),
    page_url: model.text().nullable(),
    page_expires_at: model.dateTime().nullable(),
    order_id: model.text().nullable(),
    refusal: model.text().nullable(),
  })
  .indexes([
    { on: ["cart_id"], where: null },
    { on: ["account_id"], where: null },
    { on: ["customer_id"], where: null },
    { on: ["email"], where: null },
    { on: ["page_id"], unique: true, where: null },
    { on: ["order_id"], unique: true, where: null },
    { on: ["status"], where: "status IN ('open', 'placing', 'placed', 'refusing')" },
  ])
