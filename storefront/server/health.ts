import type express from "express"
import { callTo } from "../../backend/src/contracts/common/call"
import type { Route } from "../../backend/src/contracts/routes"
import type { Health } from "../../backend/src/contracts/setup/health"
import { askBackend } from "./backends"
import { environment } from "./environment"

/** 200 while a backend answers and finds nothing in the way of an order. */
export async function answerHealthCheck(res: express.Response): Promise<void> {
  const reply = await askBackend({
    ...callTo("GET /shop/health" satisfies Route),
    headers: {},
    patienceMs: 5000,
  }).catch(() => null)
  const payments = environment.PAYMENT_MODE
  res.set("cache-control", "no-store")
  if (reply?.status === 200) return void res.json({ status: "ok", payments })
  const { cause = "backend" } = (reply?.body ?? {}) as Partial<Health>
  res.status(503).json({ status: "unavailable", payments, cause })
}
