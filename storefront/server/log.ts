import { randomUUID } from "node:crypto"
import type express from "express"
import { REQUEST_HEADER } from "#contracts/common/refusal"

/** The id goes to the backend and back to the browser, so one request can be found in every log. */
export const identifyRequest: express.RequestHandler = (req, res, next) => {
  req.headers[REQUEST_HEADER] = randomUUID()
  res.setHeader(REQUEST_HEADER, req.headers[REQUEST_HEADER])
  next()
}

/** One line of JSON. Queries, cookies and bodies are left out, as they hold keys and people's details. */
export function logFault(req: express.Request, fault: unknown): void {
  const { message, stack } =
    fault instanceof Error ? fault : { message: String(fault), stack: undefined }
  const path = req.originalUrl.split("?")[0]?.replace(/\b(order|cs)_\w+/g, "$1_…")
  console.error(
    JSON.stringify({
      level: "error",
      timestamp: new Date(),
      requestId: req.get(REQUEST_HEADER),
      method: req.method,
      path,
      message,
      stack,
    }),
  )
}
