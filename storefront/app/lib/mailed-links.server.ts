import { data } from "react-router"
import type { Answer } from "./backend.server"
import type { Reply } from "./forms.server"

export type LinkOutcome = Reply<{ problem: string | null }>

export function linkOutcome(answer: Answer<unknown>): LinkOutcome {
  return answer.ok
    ? data({ problem: null })
    : data({ problem: answer.refusal.message }, answer.status)
}

/** For a mail program's own Unsubscribe button (RFC 8058), which must not be redirected. */
export function oneClickReply(answer: Answer<unknown>): Response {
  return answer.ok
    ? new Response("You are unsubscribed.")
    : new Response(answer.refusal.message, { status: answer.status })
}
