import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import type { InputOf } from "#contracts/routes"
import { ALERT_DAYS, MOST_ALERTS } from "#contracts/stock-alerts/stock-alert"
import { inboxOf } from "#features/accounts"
import { productIndex } from "#features/catalogue"
import { environment } from "#platform/environment"
import { withLock } from "#platform/locks"
import { catchUp } from "#platform/mirrors"
import { invalid, notFound, Refusal, wrongField } from "#platform/refusal"
import { sql } from "#platform/sql"
import { offersAlerts } from "./rules/offered"

const STORE = `
  insert into stock_alert (email, pack_id, account_id, inbox, expires_at)
  values (:email, :packId, :accountId, :inbox, now() + interval '${ALERT_DAYS} days')
  on conflict (email, pack_id, account_id) do update set expires_at = excluded.expires_at, updated_at = now()`

const COUNT_OTHERS = `
  select count(*)::int from stock_alert
  where account_id = :accountId and pack_id <> :packId and expires_at > now()`

const DROP_OLDEST = `
  delete from stock_alert where account_id = '' and (email, pack_id) in (
    select email, pack_id from stock_alert where account_id = '' and inbox = :inbox
    order by expires_at desc offset ${MOST_ALERTS})`

async function requireSoldOut(packId: string): Promise<void> {
  await catchUp()
  const found = productIndex.pack(packId)
  if (!found) throw notFound("This product is no longer on sale.")
  if (found.pack.stock !== 0)
    throw new Refusal({ code: "changed", message: "Good news: this is back in stock now." })
}

/** A guest's reply is the same whatever the address has asked for before. */
export async function askForAlert(
  container: MedusaContainer,
  shopper: SignedIn | null,
  { packId, email: typed }: InputOf<"POST /shop/stock-alerts">,
): Promise<{ email: string }> {
  if (!offersAlerts(environment())) throw invalid("This shop does not send stock e-mails.")
  const email = shopper?.email ?? typed
  if (!email) throw wrongField("email", "Please enter your email address")
  await requireSoldOut(packId)
  const request = { email, packId, accountId: shopper?.accountId ?? "", inbox: inboxOf(email) }
  await withLock(container, `stock-alerts:${request.inbox}`, async () => {
    const [others] = shopper ? await sql<{ count: number }>(container, COUNT_OTHERS, request) : []
    if (others && others.count >= MOST_ALERTS)
      throw invalid(
        `You are already waiting for ${MOST_ALERTS} products. Cancel one under Your Account first.`,
      )
    await sql(container, STORE, request)
    // To refuse a guest would tell them that the address has asked, so the oldest makes way.
    if (!shopper) await sql(container, DROP_OLDEST, request)
  })
  return { email }
}
