import type { ChatUpdate, LiveSession, SessionPage } from "#contracts/live/session"
import type { Answer } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function loadSessions({ backend }: Visit): Promise<LiveSession[]> {
  return backend.read("GET /shop/live-sessions")
}

export function loadSession({ backend }: Visit, id: string): Promise<SessionPage> {
  return backend.read("GET /shop/live-sessions/:id", {
    id,
    wording: {
      404: { title: "Session Not Found", text: "It may have been called off." },
    },
  })
}

export function loadChat({ backend }: Visit, id: string, after: string): Promise<ChatUpdate> {
  return backend.read("GET /shop/live-sessions/:id/chat", { id, input: { after } })
}

export function sendChatMessage(
  { backend }: Visit,
  id: string,
  text: string | undefined,
): Promise<Answer<unknown>> {
  return backend.write("POST /shop/live-sessions/:id/chat", { id, input: { text } })
}

export function proposeSession(
  { backend }: Visit,
  { title, details }: Record<string, string>,
): Promise<Answer<unknown>> {
  return backend.write("POST /shop/live-proposals", { input: { title, details } })
}

export function reportChatMessage(
  { backend }: Visit,
  id: string,
  reason: string | undefined,
): Promise<Answer<unknown>> {
  return backend.write("POST /shop/chat-messages/:id/reports", { id, input: { reason } })
}
