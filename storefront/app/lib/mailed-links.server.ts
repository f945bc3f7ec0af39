import { data } from "react-router"
import type { Answer } from "./backend.server"
import type { Reply } from "./forms.server"

export type LinkOutcome = Reply<{ problem: string | null; isFinal: boolean }>

export function linkOutcome(answer: Answer<unknown>): LinkOutcome {
  if (answer.ok) return data({ problem: null, isFinal: true })
  const { status, refusal } = answer
  return data({ problem: refusal.message, isFinal: status < 500 && status !== 429 }, status)
}

/** For a mail program's own Unsubscribe button (RFC 8058), which must not be redirected. */
export function oneClickReply(answer: Answer<unknown>): Response {
  return answer.ok
    ? new Response("You are unsubscribed.")
    : new Response(answer.refusal.message, { status: answer.status })
}
