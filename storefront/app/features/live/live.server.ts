import type { ChatUpdate, LiveSession, SessionPage } from "#contracts/live/session"
import type { Answer } from "~/lib/backend.server"
import { path } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function loadSessions({ backend }: Visit): Promise<LiveSession[]> {
  return backend.read("live-sessions")
}

export function loadSession({ backend }: Visit, id: string): Promise<SessionPage> {
  return backend.read(path`live-sessions/${id}`, {
    404: { title: "Session Not Found", text: "It may have been called off." },
  })
}

export function loadChat({ backend }: Visit, id: string, after: string): Promise<ChatUpdate> {
  return backend.read(path`live-sessions/${id}/chat?after=${after}`)
}

export function sendChatMessage(
  { backend }: Visit,
  id: string,
  text: string | undefined,
): Promise<Answer<unknown>> {
  return backend.write(path`live-sessions/${id}/chat`, { text })
}

export function proposeSession(
  { backend }: Visit,
  form: Record<string, string>,
): Promise<Answer<unknown>> {
  return backend.write("live-proposals", form)
}

export function reportChatMessage(
  { backend }: Visit,
  id: string,
  reason: string | undefined,
): Promise<Answer<unknown>> {
  return backend.write(path`chat-messages/${id}/reports`, { reason })
}
