import express from "express"
import { rateLimit } from "express-rate-limit"

const MINUTE_MS = 60_000

/** Writes that one address may make each minute. A page's script posts to `<path>.data`. */
const LIMITS: [RegExp, number][] = [
  [/^\/auth\/(user|mfa)\//i, 20],
  [/^\/newsletter(\.data|\/)?$/i, 10],
  [/^\/checkout(\.data|\/)?$/i, 120],
  [/^\/product\//i, 30],
  [/^\/video\//i, 30],
  [/^\/community\/posts\//i, 10],
  [/^\/community/i, 120],
  [/^\/live-cooking/i, 30],
  [/^\/login/i, 20],
  [/^\/(register|forgot-password|reset-password)/i, 10],
  [/^\/(account|orders)/i, 60],
  [/^\/(cart|favorites)/i, 600],
]

export function createRateLimits(): express.Router {
  const router = express.Router()
  for (const [paths, limit] of LIMITS) {
    const message = { message: "Too many requests. Please wait a minute and try again." }
    router.post(
      paths,
      rateLimit({
        windowMs: MINUTE_MS,
        limit,
        message,
        legacyHeaders: false,
        standardHeaders: true,
      }),
    )
  }
  return router
}
