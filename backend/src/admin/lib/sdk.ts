import Medusa from "@medusajs/js-sdk"

/** For Medusa's own routes. The shop's routes go through `request`. */
export const sdk = new Medusa({ baseUrl: "/", auth: { type: "session" } })
