import { existsSync } from "node:fs"
import { ServerResponse } from "node:http"
import path from "node:path"
import express from "express"
import { createProxyMiddleware } from "http-proxy-middleware"
import { isLocalHostname } from "#contracts/common/local-host"
import { dashboardPathOf } from "../app/features/accounts/staff-paths"
import { shun, staffBackendUrl } from "./backends"
import { environment, isSecure } from "./environment"

// The only backend routes that the public can reach. Medusa's /store and our /shop are not among them.
const STAFF_AND_WEBHOOKS =
  /^\/(admin\/|auth\/(user\/|mfa\/|session$|token\/refresh$)|cloud\/auth$|hooks\/stripe$)/
const DOT_SEGMENT = /(^|\/|\\|%2f|%5c)(\.|%2e){1,2}($|\/|\\|%2f|%5c)/i

function proxyTo(target: () => string, paths: RegExp): express.RequestHandler {
  const proxy = createProxyMiddleware<express.Request>({
    router: target,
    on: {
      proxyReq: (outgoing, incoming) => {
        outgoing.setHeader("x-forwarded-for", incoming.ip ?? "")
        outgoing.setHeader("x-forwarded-proto", isSecure ? "https" : "http")
      },
      error: (_error, _req, res, url) => {
        if (typeof url === "object") shun(`${url.protocol}//${url.host}`)
        if (!(res instanceof ServerResponse) || res.headersSent) return void res.destroy()
        res.writeHead(503, { "content-type": "application/json", "retry-after": "5" })
        res.end(
          JSON.stringify({ message: "The shop is restarting. Please try again in a moment." }),
        )
      },
    },
  })
  return (req, res, next) => {
    if (paths.test(req.path) && !DOT_SEGMENT.test(req.path)) void proxy(req, res, next)
    else next()
  }
}

function dashboardFiles(folder: string): express.Router {
  return express
    .Router()
    .use(
      "/assets",
      express.static(path.join(folder, "assets"), {
        immutable: true,
        maxAge: "1y",
        fallthrough: false,
        // The picking screen's service worker is built into this folder.
        setHeaders: (res) => res.setHeader("service-worker-allowed", "/app/picking"),
      }),
    )
    .get(/^\//, (_req, res) =>
      res.set("cache-control", "no-cache").sendFile("index.html", { root: folder }),
    )
}

/** In development, Vite serves the storefront's own app/ folder at the dashboard's address. */
const passOverSources: express.RequestHandler = (req, _res, next) => {
  const file = path.join(environment.SHOP_ROOT, "storefront", req.path)
  next(/^\/app\/.+\.\w+$/.test(req.path) && existsSync(file) ? "router" : undefined)
}

/** A proxy or tunnel can put a shop on loopback in public, where nobody chose pretend payments. */
const refusePublicPretending: express.RequestHandler = (req, res, next) => {
  if (environment.DEMO_PAYMENTS || isLocalHostname(req.hostname)) next()
  else res.status(403).type("text").send("This shop is not taking payments yet.")
}

/** Medusa's dashboard and its API, Stripe's webhook, and the demo payment page. */
export function createBackOfficeRouter(): express.Router {
  const { ADMIN_BUILD_DIR, PAYMENT_MODE, STRIPE_STAND_IN_PORT } = environment
  const router = express.Router()
  // A few addresses under /admin are for people, and the pages answer those.
  router.use((req, _res, next) => next(dashboardPathOf(req.path) ? "router" : undefined))
  if (ADMIN_BUILD_DIR) router.use("/app", dashboardFiles(ADMIN_BUILD_DIR))
  else router.use(passOverSources, proxyTo(staffBackendUrl, /^\/app(\/|$)/))
  router.use(proxyTo(staffBackendUrl, STAFF_AND_WEBHOOKS))
  if (PAYMENT_MODE === "demo") {
    router.use("/demo-payment", refusePublicPretending)
    router.use(proxyTo(() => `http://127.0.0.1:${STRIPE_STAND_IN_PORT}`, /^\/demo-payment\//))
  }
  return router
}
