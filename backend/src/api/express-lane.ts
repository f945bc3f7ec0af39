import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import express from "express"
import { shopMiddlewares } from "./shop-middlewares"
import { GET as frame } from "./shop/frame/route"
import { GET as listing } from "./shop/listings/[slug]/route"
import { GET as product } from "./shop/products/[id]/route"

type Handler = (req: MedusaRequest, res: MedusaResponse, next: () => void) => unknown

const BUSIEST: Record<string, Handler> = {
  "/shop/frame": frame,
  "/shop/listings/:slug": listing,
  "/shop/products/:id": product,
}

/** These only read, so one that fails is passed on for Medusa to run again and report. */
function orPassOn(handler: Handler): express.RequestHandler {
  return (req, res, next) => {
    const run = async (): Promise<unknown> => handler(req as MedusaRequest, res, next)
    run().catch(() => next("router"))
  }
}

/**
 * The same handlers and checks as Medusa would run for the busiest routes, ahead of its sessions,
 * body parsers and several hundred other routes, which cost more than these do themselves.
 */
export function expressLane(containerOf: () => MedusaContainer): express.Router {
  const withScope: Handler = (req, _res, next) => {
    req.scope = containerOf()
    next()
  }
  const router = express.Router()
  for (const [path, handler] of Object.entries(BUSIEST))
    router.get(path, [withScope, ...shopMiddlewares, handler].map(orPassOn))
  return router
}
