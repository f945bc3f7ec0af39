import express from "express"
import { callTo } from "#contracts/common/call"
import { styleSheetOf } from "#contracts/look/palette"
import type { ReplyOf } from "#contracts/routes"
import { askBackend } from "./backends"

type LookRoute = "GET /shop/look" | "GET /shop/look/:id/:name"

// Each of these addresses changes when what it shows does.
const FOR_GOOD = "public, max-age=31536000, immutable"
const STYLE_SHEET = /^\/look\/([\da-f]{6})-([\da-f]{6})-([\da-f]{6})-([\da-f]{6})\.css$/
const PICTURE = /^\/look\/(?<id>[\w-]+)\/(?<name>[a-z]+)\.png$/

function answerFrom<R extends LookRoute>(
  route: R,
  answer: (reply: ReplyOf<R>, res: express.Response) => void,
): express.RequestHandler {
  return (req, res, next) => {
    res.set("cache-control", "no-cache")
    askBackend({ ...callTo(route, req.params), headers: {} })
      .then(
        ({ status, body }) =>
          status === 200
            ? answer(body as ReplyOf<R>, res)
            : res.sendStatus(status === 404 ? 404 : 503),
        () => res.sendStatus(503),
      )
      .catch(next)
  }
}

/** The owner's colours, logo and icons. They are no pages, so they carry no cookie and any cache may keep them. */
export function createLookRouter(): express.Router {
  return (
    express
      .Router()
      .get(STYLE_SHEET, (req, res) => {
        const at = (place: number): string => `#${req.params[place]}`
        const colours = { main: at(0), accent: at(1), highlight: at(2), page: at(3) }
        res.type("css").set("cache-control", FOR_GOOD).send(styleSheetOf(colours))
      })
      .get(
        PICTURE,
        answerFrom("GET /shop/look/:id/:name", ({ base64 }, res) =>
          res.type("png").set("cache-control", FOR_GOOD).send(Buffer.from(base64, "base64")),
        ),
      )
      .get(
        "/look/brand.json",
        answerFrom("GET /shop/look", (brand, res) => res.json(brand)),
      )
      // Browsers ask for these where a page names no icon, as an invoice does not.
      .get(
        "/favicon.ico",
        answerFrom("GET /shop/look", ({ icon }, res) => res.redirect(icon)),
      )
      .get(
        "/apple-touch-icon.png",
        answerFrom("GET /shop/look", ({ touchIcon }, res) => res.redirect(touchIcon)),
      )
  )
}
