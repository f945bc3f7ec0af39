import type { Server } from "node:http"
import path from "node:path"
import { pathToFileURL } from "node:url"
import { createRequestHandler } from "@react-router/express"
import express from "express"
import { ipKeyGenerator } from "express-rate-limit"
import { RouterContextProvider, type ServerBuild } from "react-router"
import { REQUEST_HEADER } from "#contracts/common/refusal"
import type { Site } from "~/lib/site.server"
import { builtAssets } from "./assets"
import { askBackend } from "./backends"
import { environment } from "./environment"
import { logFault } from "./log"
import { contentPolicy, refuseLargeForms } from "./security"

function renderWith(build: ServerBuild | (() => Promise<ServerBuild>)): express.RequestHandler {
  const nextPolicy = contentPolicy()
  const render = createRequestHandler({
    build,
    getLoadContext: (req) => {
      const site: Site = {
        ...nextPolicy(),
        publicUrl: environment.PUBLIC_URL,
        reportsReuse: environment.REPORT_REUSE,
        acceptsBrotli: req.acceptsEncodings("br") === "br",
        sendsDocument: !req.path.endsWith(".data"),
        askBackend: (request) =>
          askBackend({
            ...request,
            headers: { ...request.headers, [REQUEST_HEADER]: req.get(REQUEST_HEADER) ?? "" },
          }),
        logFault: (fault) => logFault(req, fault),
        shopKey: environment.SHOP_KEY,
        address: ipKeyGenerator(req.ip ?? ""),
      }
      return Object.assign(new RouterContextProvider(), { site })
    },
  })
  return (req, res, next) => void render(req, res, next)
}

/** React Router's pages and their files: the production build, or the sources through Vite. */
export async function createPagesRouter(server: Server): Promise<express.Router> {
  const router = express.Router()
  const folder = environment.STOREFRONT_BUILD_DIR
  if (folder) {
    const build = (await import(
      pathToFileURL(path.join(folder, "server/index.js")).href
    )) as ServerBuild
    const assets = builtAssets(path.join(folder, "client/assets"))
    return router.use("/assets", assets).use(refuseLargeForms, renderWith(build))
  }
  const { createServer } = await import("vite")
  const vite = await createServer({
    server: { middlewareMode: true, hmr: { server } },
    appType: "custom",
  })
  const load = (): Promise<ServerBuild> =>
    vite.ssrLoadModule("virtual:react-router/server-build") as Promise<ServerBuild>
  return router.use(vite.middlewares, refuseLargeForms, renderWith(load))
}
