import type { Answer } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function subscribe({ backend }: Visit, email: string | undefined): Promise<Answer<unknown>> {
  return backend.write("POST /shop/newsletter", { input: { email } })
}

export function confirmSubscription({ backend }: Visit, token: string): Promise<Answer<unknown>> {
  return backend.write("POST /shop/newsletter/confirm", { input: { token } })
}

export function unsubscribe({ backend }: Visit, token: string): Promise<Answer<unknown>> {
  return backend.write("POST /shop/newsletter/unsubscribe", { input: { token } })
}
