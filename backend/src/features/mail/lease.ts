import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

// Short, so that a killed process's message soon passes to another. A live one keeps renewing.
const LEASE_SECONDS = 30
const RENEW_MS = (LEASE_SECONDS * 1000) / 6
const LEASE_END = `now() + interval '${LEASE_SECONDS} seconds'`

export interface ClaimedMail {
  id: string
  recipient: string
  subject: string
  content: unknown
  /** Counts this attempt, and so tells this claim from any later one. */
  attempts: number
}

/** Takes the message that has been due longest. No other process can take it while the lease lasts. */
export async function claimDueMail(container: MedusaContainer): Promise<ClaimedMail | undefined> {
  const [mail] = await sql<ClaimedMail>(
    container,
    `update outgoing_mail set leased_until = ${LEASE_END}, attempts = attempts + 1
     where id = (
       select id from outgoing_mail
       where status = 'waiting' and due_at <= now() and (leased_until is null or leased_until < now())
       order by due_at, id limit 1 for update skip locked
     )
     returning id, recipient, subject, content, attempts`,
  )
  return mail
}

export async function holdingLease(
  container: MedusaContainer,
  { id, attempts }: ClaimedMail,
  work: () => Promise<void>,
): Promise<void> {
  const timer = setInterval(() => {
    sql(
      container,
      `update outgoing_mail set leased_until = ${LEASE_END}
       where id = :id and attempts = :attempts and leased_until is not null`,
      { id, attempts },
    ).catch(() => {
      // Several more renewals are due before the lease ends.
    })
  }, RENEW_MS)
  try {
    await work()
  } finally {
    clearInterval(timer)
  }
}
