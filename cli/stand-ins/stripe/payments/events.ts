import {
  API_VERSION,
  newId,
  nowInSeconds,
  type EventObjects,
  type EventType,
} from "../state/objects"
import type { Payment, QueuedEvent } from "../state/store"

export function newEvent<Type extends EventType>(
  payment: Payment,
  type: Type,
  object: EventObjects[Type],
): QueuedEvent {
  return {
    sessionId: payment.session.id,
    event: {
      id: newId("evt"),
      object: "event",
      api_version: API_VERSION,
      created: nowInSeconds(),
      livemode: false,
      pending_webhooks: 1,
      request: { id: null, idempotency_key: null },
      type,
      data: { object },
    },
  }
}
