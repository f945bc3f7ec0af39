import { randomBytes } from "node:crypto"
import type express from "express"
import helmet from "helmet"
import { STRIPE_PAGES } from "#contracts/checkout/payment"
import { environment, isSecure } from "./environment"

export const baseHeaders = helmet({
  contentSecurityPolicy: false,
  strictTransportSecurity: isSecure && { includeSubDomains: false },
  // With no-referrer, browsers send "Origin: null" on our own forms.
  referrerPolicy: { policy: "strict-origin-when-cross-origin" },
  // Mail programs and link previews show the shop's pictures.
  crossOriginResourcePolicy: false,
})

// Browsers apply form-action to every redirect that follows a form, and Facebook sends phones on
// from www to another of its hosts.
const FORMS_LEAD_TO = [STRIPE_PAGES, "https://accounts.google.com", "https://*.facebook.com"]

/** Gives each page a nonce, and lets it load nothing from another site but YouTube's player and thumbnails. */
export function contentPolicy(): () => { nonce: string; contentPolicy: string } {
  const inDevelopment = !environment.STOREFRONT_BUILD_DIR
  const fixed = [
    "default-src 'self'",
    // Vite adds styles as it goes, and reloads over a socket.
    `style-src 'self'${inDevelopment ? " 'unsafe-inline'" : ""}`,
    `connect-src 'self'${inDevelopment ? " ws:" : ""}`,
    "img-src 'self' data: https://i.ytimg.com",
    "frame-src https://www.youtube-nocookie.com",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
    `form-action 'self' ${environment.PUBLIC_URL} ${FORMS_LEAD_TO.join(" ")}`,
  ].join("; ")
  return () => {
    const nonce = randomBytes(16).toString("base64")
    return { nonce, contentPolicy: `script-src 'self' 'nonce-${nonce}'; ${fixed}` }
  }
}

function isFromElsewhere(req: express.Request): boolean {
  const [site, origin] = [req.get("sec-fetch-site"), req.get("origin")]
  if (site && site !== "same-origin" && site !== "none") return true
  if (!origin || origin === environment.PUBLIC_URL) return false
  return !URL.canParse(origin) || new URL(origin).host !== req.get("host")
}

// Webmail posts here from its own site. The address is signed, and no cookie is relied on.
const ONE_CLICK_UNSUBSCRIBE = /^\/(community|newsletter)\/unsubscribe\/[\w~-]+$/

export const refuseCrossSiteWrites: express.RequestHandler = (req, res, next) => {
  if (
    req.method === "GET" ||
    req.method === "HEAD" ||
    ONE_CLICK_UNSUBSCRIBE.test(req.path) ||
    !isFromElsewhere(req)
  )
    next()
  else res.status(403).type("text").send("This form was sent from another site, so it was refused.")
}

const MAX_FORM_BYTES = 256 * 1024

export const refuseLargeForms: express.RequestHandler = (req, res, next) => {
  if (req.get("transfer-encoding"))
    res.status(411).type("text").send("A form must state its length.")
  else if (Number(req.get("content-length") ?? 0) <= MAX_FORM_BYTES) next()
  else res.status(413).type("text").send("A form can be 256 kB at most.")
}
