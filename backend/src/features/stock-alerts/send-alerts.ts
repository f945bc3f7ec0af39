import { randomUUID } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { type PackEntry, productIndex } from "#features/catalogue"
import { letterhead, nudgeSender, storeMail } from "#features/mail"
import { inTransaction } from "#medusa/transaction"
import { mayAttempt } from "#platform/attempts"
import { environment } from "#platform/environment"
import { keepGoing } from "#platform/keep-going"
import { catchUp } from "#platform/mirrors"
import { sql } from "#platform/sql"
import { backInStockMail } from "./rules/back-in-stock-mail"
import { offersAlerts } from "./rules/offered"
import { toWantedPack } from "./rules/wanted-pack"
import { stopLink } from "./stop-link"

export const MAIL_KEY = "back-in-stock"

const MAILS_A_DAY = { most: 3, minutes: 24 * 60 }

const NOTE_WHAT_IS_BACK = `
  update stock_alert set back_since = case when back_since is null then now() end
  where (pack_id = any(:packIds)) = (back_since is null)`

// A whole sweep must pass with nothing more coming back. So a delivery that is counted in shelf by
// shelf makes one e-mail, and a figure that is mistyped and corrected makes none.
const SETTLED = `
  select email, inbox from stock_alert where back_since is not null and expires_at > now()
  group by email, inbox having max(back_since) <= now() - make_interval(secs => :seconds)
  order by min(created_at)`

const DUE = "email = :email and back_since is not null and expires_at > now()"

function inStock(packId: string): PackEntry[] {
  const found = productIndex.pack(packId)
  return found && found.pack.stock !== 0 ? [found] : []
}

/** The requests go and the e-mail is stored in one transaction, so neither happens alone or twice. */
async function writeTo(outer: MedusaContainer, email: string, inbox: string): Promise<void> {
  await inTransaction(outer, async ({ container }) => {
    const due = await sql<{ pack_id: string; account_id: string }>(
      container,
      `select pack_id, account_id from stock_alert where ${DUE} order by created_at, pack_id for update`,
      { email },
    )
    const packs = [...new Set(due.map(({ pack_id }) => pack_id))].flatMap(inStock)
    if (packs.length === 0) return
    // Past the allowance the requests stay, and go together when it is renewed.
    if (!(await mayAttempt(container, { key: `${MAIL_KEY}:${inbox}`, ...MAILS_A_DAY }))) return
    await sql(container, "delete from stock_alert where email = :email and pack_id = any(:ids)", {
      email,
      ids: packs.map(({ pack }) => pack.id),
    })
    // An account's erasure finds its e-mails by the second part of their keys.
    const [asker, ...otherAskers] = new Set(due.map(({ account_id }) => account_id))
    await storeMail(container, {
      key: `${MAIL_KEY}:${otherAskers.length === 0 ? asker : ""}:${randomUUID()}`,
      to: email,
      message: backInStockMail(letterhead(), packs.map(toWantedPack), stopLink(inbox)),
    })
  })
}

/** Compares the requests with what is on sale now, so it does not matter how the stock came back. */
export async function sendDueAlerts(container: MedusaContainer): Promise<void> {
  if (!offersAlerts(environment())) return
  const wanted = await sql<{ id: string }>(
    container,
    "select distinct pack_id as id from stock_alert",
  )
  if (wanted.length === 0) return
  await catchUp()
  const packIds = wanted.flatMap(({ id }) => inStock(id)).map(({ pack }) => pack.id)
  await sql(container, NOTE_WHAT_IS_BACK, { packIds })
  const settled = await sql<{ email: string; inbox: string }>(container, SETTLED, {
    seconds: environment().SWEEP_SECONDS,
  })
  for (const { email, inbox } of settled)
    await keepGoing(container, "write a back-in-stock e-mail", writeTo(container, email, inbox))
  nudgeSender(container)
}
