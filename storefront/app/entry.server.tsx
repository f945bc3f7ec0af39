import { text } from "node:stream/consumers"
import { renderToString } from "react-dom/server"
import type { EntryContext, HandleErrorFunction, RouterContextProvider } from "react-router"
import { isRouteErrorResponse, ServerRouter } from "react-router"
import { NonceContext } from "~/lib/nonce"
import { PageParts } from "~/lib/page-parts.server"
import { PartsContext } from "~/lib/reused"

/** What `ServerRouter` would stream after the page: the loaders' data, for the browser to take over. */
function handOver(data: string, nonce: string): string {
  const quoted = JSON.stringify(data).replaceAll("<", "\\u003c")
  const stream = "window.__reactRouterContext.streamController"
  return `<script nonce="${nonce}">${stream}.enqueue(${quoted});${stream}.close()</script>`
}

/**
 * Pages are sent whole, since a streamed part would stay hidden from a shopper without JavaScript.
 * React's streaming renderer would take half as long again, only to encode what is then joined up.
 */
export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  { serverHandoffStream, ...entry }: EntryContext,
  { site: { nonce } }: RouterContextProvider,
): Promise<Response> {
  const parts = new PageParts()
  const page = renderToString(
    <NonceContext.Provider value={nonce}>
      <PartsContext.Provider value={import.meta.env.DEV ? null : parts}>
        <ServerRouter context={entry} url={request.url} nonce={nonce} />
      </PartsContext.Provider>
    </NonceContext.Provider>,
  )
  const data = serverHandoffStream ? handOver(await text(serverHandoffStream), nonce) : ""
  headers.set("content-type", "text/html; charset=utf-8")
  headers.set("server-timing", parts.tally)
  return new Response(parts.assemble(`<!DOCTYPE html>${page}${data}`), { status, headers })
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) context.site.logFault(error)
}
