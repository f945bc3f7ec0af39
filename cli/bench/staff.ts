import { randomUUID } from "node:crypto"
import { callTo } from "../../backend/src/contracts/common/call"
import type { ArgsOf, ReplyOf, Route } from "../../backend/src/contracts/routes"
import { Failure } from "../failure"
import { DEFAULT_ADMIN_EMAIL } from "../shop/child-environment"
import type { Target } from "./bench-shop"

export type Ask = <R extends Route>(route: R, args: ArgsOf<R>) => Promise<ReplyOf<R>>

/** Asks through the public port, as the dashboard does, and reads the whole reply. */
export async function signIn({ shopUrl, adminPassword: password }: Target): Promise<Ask> {
  const json = { "content-type": "application/json" }
  const login = await fetch(`${shopUrl}/auth/user/emailpass`, {
    method: "POST",
    headers: json,
    body: JSON.stringify({ email: DEFAULT_ADMIN_EMAIL, password }),
  })
  const { token } = (await login.json()) as { token: string }
  return async <R extends Route>(route: R, args: ArgsOf<R>) => {
    const { method, path, body } = callTo(route, args)
    const headers = { ...json, authorization: `Bearer ${token}`, "idempotency-key": randomUUID() }
    const reply = await fetch(shopUrl + path, { method, headers, body })
    const text = await reply.text()
    if (!reply.ok) throw new Failure(`${path} answered ${reply.status}: ${text}`)
    return (route.endsWith("/export") ? text : JSON.parse(text)) as ReplyOf<R>
  }
}

/** Picks an order in full, a line at a time as a phone does, and sends it off. */
export async function pickAndDispatch(
  ask: Ask,
  id: string,
  walkToShelf?: () => Promise<unknown>,
): Promise<void> {
  await ask("GET /admin/picking/queue", {})
  const { totes, refused } = await ask("POST /admin/picking/take", { input: { ids: [id] } })
  const [tote] = totes
  if (!tote) throw new Failure(`An order could not be picked: ${refused.join(" ")}`)
  for (const { id: lineId, orderId, wanted, version } of tote.lines) {
    await walkToShelf?.()
    const pick = { taken: [{ units: wanted }] }
    const ticks = [{ orderId, lineId, round: tote.round, version: version + 1, pick }]
    await ask("POST /admin/picking/ticks", { input: { ticks } })
  }
  const { refundPence } = await ask("GET /admin/picking/:id/finish", { id })
  await ask("POST /admin/picking/:id/finish", { id, input: { refundPence } })
  const input = { ids: [id], ageChecked: [id] }
  const [result] = (await ask("POST /admin/order-queue/dispatch", { input })).results
  if (result?.outcome !== "sent") throw new Failure(`An order was not sent: ${result?.reason}`)
}
