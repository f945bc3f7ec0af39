import { text } from "node:stream/consumers"
import { PassThrough } from "node:stream"
import { renderToPipeableStream } from "react-dom/server"
import type { EntryContext, HandleErrorFunction, RouterContextProvider } from "react-router"
import { isRouteErrorResponse, ServerRouter } from "react-router"
import { NonceContext } from "~/lib/nonce"

/** Pages are sent whole: a streamed part would stay hidden from a shopper without JavaScript. */
export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  { site }: RouterContextProvider,
): Promise<Response> {
  headers.set("content-type", "text/html; charset=utf-8")
  return new Promise((resolve, reject) => {
    const { pipe } = renderToPipeableStream(
      <NonceContext.Provider value={site.nonce}>
        <ServerRouter context={entry} url={request.url} nonce={site.nonce} />
      </NonceContext.Provider>,
      {
        nonce: site.nonce,
        onShellError: reject,
        onAllReady: () => {
          // React 18 pads its buffers with NULs where a multi-byte character would not fit.
          const html = text(pipe(new PassThrough())).then((page) => page.replaceAll("\0", ""))
          resolve(html.then((page) => new Response(page, { status, headers })))
        },
      },
    )
  })
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) context.site.logFault(error)
}
