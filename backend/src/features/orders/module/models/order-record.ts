import { model } from "@medusajs/framework/utils"

/** One order, whatever its source. The database refuses to change its `sale`. */
export const OrderRecord = model
  .define("order_record", {
    order_id: model.text().primaryKey(),
    display_id: model.number(),
    placed_at: model.dateTime(),
    /** Its checkout's id, or the key under which staff took it. So one sale makes one order. */
    sale_id: model.text(),
    sale: model.json(),
    /** The cart of the browser that placed it. */
    cart_id: model.text().nullable(),
    /** Null for a guest. */
    account_id: model.text().nullable(),
    customer_id: model.text().nullable(),
    contact: model.json(),
    /** What the customer and staff typed about its problems. Erased with the contact. */
    remarks: model.json().nullable(),

    // Worked out from the above and the entries at every write, for lists and reports.
    email: model.text(),
    intent_id: model.text().nullable(),
    status: model.text(),
    payment_status: model.text(),
    flags: model.json(),
    concerns: model.json().nullable(),
    source: model.text(),
    pretend: model.boolean(),
    to_send: model.boolean(),
    /** An `OrderStage`, or null once it has nothing to send. */
    stage: model.text().nullable(),
    /** Whoever has it in a tote, even if it has since been cancelled. */
    picker_id: model.text().nullable(),
    adds_to: model.text().nullable(),
    /** A `Sending`, while it has a stage. */
    sending: model.json().nullable(),
    /** The slot in which it has a place, and that slot's day. A cancelled order keeps only the day. */
    slot: model.json().nullable(),
    slot_day: model.text().nullable(),
    total_pence: model.number(),
    revenue_pence: model.number(),
    /** Each pack's units, pence and the VAT inside them, after credit notes. */
    pack_ids: model.array(),
    pack_units: model.array(),
    pack_pence: model.array(),
    pack_vat: model.array(),

    /** When the sweep should next look at it, if ever. */
    follow_at: model.dateTime().nullable(),
    /** How far Stripe and Medusa have followed. */
    progress: model.json(),
  })
  .indexes([
    { on: ["sale_id"], unique: true, where: null },
    { on: ["placed_at"], where: null },
    { on: ["account_id"], where: null },
    { on: ["customer_id"], where: null },
    { on: ["email"], where: null },
    { on: ["intent_id"], where: null },
    { on: ["follow_at"], where: "follow_at IS NOT NULL" },
    { on: ["slot_day"], where: "slot_day IS NOT NULL" },
    { on: ["stage"], where: "stage IS NOT NULL" },
    { on: ["picker_id"], where: "picker_id IS NOT NULL" },
    { on: ["adds_to"], where: "adds_to IS NOT NULL" },
    { on: ["display_id"], where: "concerns IS NOT NULL" },
  ])

/** Something that happened to an order. The database refuses to change one. */
export const OrderEntry = model
  .define("order_entry", {
    id: model.text().primaryKey(),
    order_id: model.text(),
    /** From 0, with no gaps, so two writers cannot both add to what they read. */
    position: model.number(),
    /** On the first entry of an action. */
    key: model.text().nullable(),
    /** The member of staff, if it was one. */
    author_id: model.text().nullable(),
    event: model.json(),
  })
  .indexes([
    { on: ["order_id", "position"], unique: true, where: null },
    { on: ["created_at"], where: null },
  ])
