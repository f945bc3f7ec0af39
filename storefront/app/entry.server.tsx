import { brotliCompressSync, constants } from "node:zlib"
import { renderToString } from "react-dom/server"
import {
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  type RouterContextProvider,
  ServerRouter,
} from "react-router"
import { handOver, replaceStandIns } from "~/lib/hand-over.server"
import { NonceContext } from "~/lib/nonce"
import { PageParts } from "~/lib/page-parts.server"
import { PartsContext } from "~/lib/reused"

// A fraction of the time that the compressing middleware takes, for a page 2 kB larger.
const QUICK_BROTLI = {
  // Room for a whole page, which is then compressed in one call.
  chunkSize: 32 * 1024,
  params: { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_LGWIN]: 18 },
}

/** `ServerRouter` rebuilds every route that it is given, and a page needs only its own. */
function withOwnRoutes(entry: EntryContext): EntryContext {
  const { manifest, staticHandlerContext } = entry
  const routes = Object.fromEntries(
    staticHandlerContext.matches.map(({ route: { id } }) => [id, manifest.routes[id]]),
  )
  return { ...entry, manifest: { ...manifest, routes }, serverHandoffStream: undefined }
}

/**
 * Pages are sent whole, since a streamed part would stay hidden from a shopper without JavaScript.
 * React's streaming renderer would take half as long again, only to encode what is then joined up.
 */
export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  { site: { nonce, acceptsBrotli, reportsReuse } }: RouterContextProvider,
): Promise<Response> {
  const [parts, json] = [new PageParts(), replaceStandIns(entry)]
  const page = renderToString(
    <NonceContext.Provider value={nonce}>
      <PartsContext.Provider value={parts}>
        <ServerRouter context={withOwnRoutes(entry)} url={request.url} nonce={nonce} />
      </PartsContext.Provider>
    </NonceContext.Provider>,
  )
  const html = parts.assemble(`<!DOCTYPE html>${page}`, await handOver(entry, json, nonce))
  const body = acceptsBrotli ? brotliCompressSync(html, QUICK_BROTLI) : html
  if (acceptsBrotli) headers.set("content-encoding", "br")
  headers.set("content-type", "text/html; charset=utf-8")
  headers.set("content-length", String(body.length))
  if (reportsReuse) headers.set("server-timing", parts.tally)
  return new Response(body, { status, headers })
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) context.site.logFault(error)
}
