import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { RequestHandler } from "express"
import qs from "qs"
import { invalid } from "./refusal"
import { bodyFault, MAX_QUERY_PARAMETERS, queryFault } from "./rules/request-shape"

function faultIn(query: string): string | null {
  if (query.split("&").length > MAX_QUERY_PARAMETERS)
    return `A query can have ${MAX_QUERY_PARAMETERS} parameters at most`
  // Medusa's own parser, so that it finds the same names, but with nothing built from them.
  return queryFault(qs.parse(query, { depth: 0, plainObjects: true, allowPrototypes: true }))
}

/** Goes ahead of Medusa, which builds whatever a query describes before it asks who sent it. */
export const limitQuery: RequestHandler = (req, res, next) => {
  const start = req.url.indexOf("?")
  const fault = start < 0 ? null : faultIn(req.url.slice(start + 1))
  if (fault) res.status(400).json(invalid(fault).body)
  else next()
}

export function limitBody(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  const fault = bodyFault(req.body)
  if (fault) throw invalid(fault)
  next()
}
