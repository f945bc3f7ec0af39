import type { SessionPage } from "#contracts/live/session"
import type { Answer } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function loadSession({ backend }: Visit, id: string): Promise<SessionPage> {
  return backend.read("GET /shop/live-sessions/:id", {
    id,
    wording: {
      404: { title: "Session Not Found", text: "It may have been called off." },
    },
  })
}

export function proposeSession(
  { backend }: Visit,
  { title, details }: Record<string, string>,
): Promise<Answer<unknown>> {
  return backend.write("POST /shop/live-proposals", { input: { title, details } })
}
