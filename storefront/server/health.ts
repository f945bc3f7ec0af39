import type express from "express"
import { SHOP_KEY_HEADER } from "@contracts/refusal"
import { backendUrl, environment } from "./environment"

const PATIENCE_MS = 5000

/** 200 while the backend answers and can read its database. */
export async function answerHealthCheck(res: express.Response): Promise<void> {
  const healthy = await fetch(`${backendUrl}/shop/health`, {
    headers: { [SHOP_KEY_HEADER]: environment.SHOP_KEY },
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).then(
    (reply) => reply.text().then(() => reply.ok),
    () => false,
  )
  res
    .status(healthy ? 200 : 503)
    .set("cache-control", "no-store")
    .json({ status: healthy ? "ok" : "unavailable", payments: environment.PAYMENT_MODE })
}
