import { readdirSync } from "node:fs"
import path from "node:path"
import express from "express"

/** Files whose names change with their content. Where the build left a `.br` copy, that is sent. */
export function builtAssets(folder: string): express.RequestHandler[] {
  const names = new Set(readdirSync(folder))
  const preferCompressed: express.RequestHandler = (req, res, next) => {
    if (names.has(`${req.path.slice(1)}.br`) && req.acceptsEncodings("br")) {
      res.type(path.extname(req.path)).set("content-encoding", "br").vary("accept-encoding")
      req.url = `${req.path}.br`
    }
    next()
  }
  return [
    preferCompressed,
    express.static(folder, { immutable: true, maxAge: "1y", fallthrough: false }),
  ]
}
