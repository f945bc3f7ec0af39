import type { Environment } from "#platform/environment"

/** A shop that only pretends to take money pretends to send mail too, to its local inbox. */
export function offersAlerts({
  SMTP_URL,
  PAYMENT_MODE,
}: Pick<Environment, "SMTP_URL" | "PAYMENT_MODE">): boolean {
  return Boolean(SMTP_URL) || PAYMENT_MODE === "demo"
}
