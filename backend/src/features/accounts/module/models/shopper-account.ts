import { model } from "@medusajs/framework/utils"

/** What the shop knows of a Medusa customer who can sign in. It has that customer's id. */
export const ShopperAccount = model
  .define("shopper_account", {
    id: model.text().primaryKey(),
    email: model.text(),
    verified_at: model.dateTime().nullable(),
    /** Staff get an account apart, so that registering their address shares nothing with them. */
    staff_id: model.text().nullable(),
    cart_id: model.text(),
    logins: model.hasMany(() => ShopperLogin, { mappedBy: "account" }),
    links: model.hasMany(() => EmailLink, { mappedBy: "account" }),
    points: model.hasMany(() => PointsEntry, { mappedBy: "account" }),
  })
  .indexes([
    { on: ["staff_id"], unique: true, where: null },
    { on: ["cart_id"], unique: true, where: null },
    { on: ["email"], unique: true, where: "staff_id IS NULL" },
  ])
  .cascades({ delete: ["logins", "links", "points"] })

/** One signed-in browser. The id is a digest of its token. */
export const ShopperLogin = model
  .define("shopper_login", {
    id: model.text().primaryKey(),
    account: model.belongsTo(() => ShopperAccount, { mappedBy: "logins" }),
    staff_proof: model.text().nullable(),
    expires_at: model.dateTime(),
  })
  .indexes([{ name: "shopper_login_account_id_idx", on: ["account_id"], where: null }])

/** The id is a digest of the secret in the link. */
export const EmailLink = model
  .define("email_link", {
    id: model.text().primaryKey(),
    account: model.belongsTo(() => ShopperAccount, { mappedBy: "links" }),
    purpose: model.text(),
    expires_at: model.dateTime(),
    /** A Google or Facebook login that is waiting to join the account. */
    social_login: model.json().nullable(),
  })
  .indexes([{ name: "email_link_account_id_idx", on: ["account_id"], where: null }])

/** A balance is the sum of these. */
export const PointsEntry = model
  .define("points_entry", {
    id: model.text().primaryKey(),
    account: model.belongsTo(() => ShopperAccount, { mappedBy: "points" }),
    sale_id: model.text(),
    reason: model.text(),
    points: model.number(),
  })
  .indexes([
    { name: "points_entry_account_id_idx", on: ["account_id"], where: null },
    { on: ["sale_id"], where: null },
  ])
