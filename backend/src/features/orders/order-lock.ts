import { lockFor } from "#platform/locks"

/** Adding to an order's ledger and following it take turns. Never take a cart's lock inside it. */
export const withOrderLock = lockFor("order-books")
