import { lockFor } from "#platform/locks"

/** Refunding, cancelling and writing up an order take turns. Never take a cart's lock inside it. */
export const withOrderLock = lockFor("order-books")
