import { model } from "@medusajs/framework/utils"

/** One write by staff. The database refuses to change or remove one. */
export const AuditEntry = model
  .define("audit_entry", {
    id: model.id({ prefix: "audit" }).primaryKey(),
    actor_id: model.text(),
    actor: model.text(),
    action: model.text(),
    table_name: model.text(),
    record_id: model.text().nullable(),
    old_values: model.json().nullable(),
    new_values: model.json().nullable(),
    user_agent: model.text(),
  })
  .indexes([{ on: ["created_at", "id"], where: null }])
