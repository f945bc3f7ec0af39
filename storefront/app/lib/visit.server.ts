import type { MiddlewareFunction, RouterContextProvider } from "react-router"
import { createContext } from "react-router"
import { Backend } from "./backend.server"
import type { ShopperSession } from "./session.server"
import { sessionStorageFor } from "./session.server"

/** One request's shopper, and a way to the backend that speaks for them alone. */
export interface Visit {
  session: ShopperSession
  backend: Backend
}

const DAY_MS = 24 * 60 * 60 * 1000

const visitContext = createContext<Visit>()

export function visitOf(context: Readonly<RouterContextProvider>): Visit {
  return context.get(visitContext)
}

export const visitMiddleware: MiddlewareFunction<Response> = async ({ request, context }, next) => {
  const storage = sessionStorageFor(context.site)
  const session = await storage.getSession(request.headers.get("cookie"))
  const before = JSON.stringify(session.data)
  if (session.has("login")) session.set("renewed", Math.floor(Date.now() / DAY_MS))
  context.set(visitContext, { session, backend: new Backend(context.site, session, request) })

  const response = await next()
  const after = JSON.stringify(session.data)
  if (after !== before) {
    const cookie = after === "{}" ? storage.destroySession(session) : storage.commitSession(session)
    response.headers.append("set-cookie", await cookie)
  }
  if (!response.headers.has("cache-control"))
    response.headers.set("cache-control", "private, no-store")
  if (!response.headers.has("content-security-policy"))
    response.headers.set("content-security-policy", context.site.contentPolicy)
  if (response.status === 503) response.headers.set("retry-after", "10")
  return response
}
