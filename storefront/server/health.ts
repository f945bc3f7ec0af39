import type express from "express"
import { askBackend } from "./backends"
import { environment } from "./environment"

/** 200 while a backend answers and can read its database. */
export async function answerHealthCheck(res: express.Response): Promise<void> {
  const reply = await askBackend({
    method: "GET",
    route: "health",
    headers: {},
    patienceMs: 5000,
  }).catch(() => null)
  const healthy = reply?.status === 200
  res
    .status(healthy ? 200 : 503)
    .set("cache-control", "no-store")
    .json({ status: healthy ? "ok" : "unavailable", payments: environment.PAYMENT_MODE })
}
