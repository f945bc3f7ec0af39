import { createContext, type MiddlewareFunction, type RouterContextProvider } from "react-router"
import { Backend } from "./backend.server"
import { sessionStorageFor, type ShopperSession } from "./session.server"
import type { Toast } from "./toasts"

/** One request's shopper, and a way to the backend that speaks for them alone. */
export interface Visit {
  session: ShopperSession
  backend: Backend
  /** The messages that this reply shows. */
  shown?: Toast[]
}

const DATA_REDIRECT = 202
const DAY_MS = 24 * 60 * 60 * 1000

const visitContext = createContext<Visit>()

export function visitOf(context: Readonly<RouterContextProvider>): Visit {
  return context.get(visitContext)
}

export const visitMiddleware: MiddlewareFunction<Response> = async ({ request, context }, next) => {
  const storage = sessionStorageFor(context.site)
  const session = await storage.getSession(request.headers.get("cookie"))
  const before = JSON.stringify(session.data)
  const visit: Visit = { session, backend: new Backend(context.site, session, request) }
  context.set(visitContext, visit)

  const response = await next()
  // A redirect shows nothing, so its messages wait for the page that it leads to.
  const redirects = response.headers.has("location") || response.status === DATA_REDIRECT
  if (redirects && visit.shown) session.flash("toasts", session.get("toasts") ?? visit.shown)
  if (session.has("login") || session.has("cartId"))
    session.set("renewed", Math.floor(Date.now() / DAY_MS))
  else session.unset("renewed")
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
