import { nowInSeconds } from "../state/objects"
import type { Store } from "../state/store"
import { cancelIntent } from "./intents"
import { expireSession } from "./sessions"

const HOLD_SECONDS = 7 * 24 * 60 * 60

/** Expires the sessions, and releases the holds, whose time has run out. */
export function expireOverdue(store: Store): void {
  const now = nowInSeconds()
  for (const payment of store.expiringPayments.values()) {
    const { session, intent } = payment
    if (!intent && now >= session.expires_at) {
      store.commit(expireSession(payment).change)
    } else if (intent && now >= intent.created + HOLD_SECONDS) {
      store.commit(cancelIntent({ ...payment, intent }, "expired").change)
    }
  }
}
