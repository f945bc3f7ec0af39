/** Where an order that has goods to send stands in the shop. `held` cannot be picked, as when it is unpaid. */
export type OrderStage = "held" | "waiting" | "picking" | "packed"
