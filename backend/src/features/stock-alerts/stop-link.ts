import { createHash } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { environment } from "#platform/environment"
import { notFound } from "#platform/refusal"
import { isSameSecret, signed } from "#platform/signing"
import { sql } from "#platform/sql"

function tokenFor(inboxHash: string): string {
  return `${inboxHash}~${signed(`stock-alerts:${inboxHash}`)}`
}

/** It stands for the inbox without spelling it out. */
export function stopLink(inbox: string): string {
  const token = tokenFor(createHash("md5").update(inbox).digest("hex"))
  return `${environment().PUBLIC_URL}/stock-alerts/stop/${token}`
}

export async function stopAlerts(container: MedusaContainer, token: string): Promise<void> {
  const [inboxHash = ""] = token.split("~")
  if (!isSameSecret(token, tokenFor(inboxHash)))
    throw notFound("This link is not complete. Please open it from the e-mail again.")
  await sql(container, "delete from stock_alert where md5(inbox) = :inboxHash", { inboxHash })
}
