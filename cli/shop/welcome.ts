import type { PaymentMode } from "../../backend/src/contracts/settings/frame"
import { DEFAULT_ADMIN_EMAIL } from "./child-environment"
import type { Secrets } from "./data-dir"
import type { Settings } from "./settings"

const PAYMENTS: Record<PaymentMode, string> = {
  stripe: "Stripe",
  demo: "a demo page, because STRIPE_SECRET_KEY is not set. No money moves.",
  off: "OFF, because HOST or PUBLIC_URL is not local. Set STRIPE_SECRET_KEY, or DEMO_PAYMENTS=true for a demo.",
}

export function loginLines(settings: Settings, secrets: Secrets, loginWorks: boolean): string[] {
  if (!loginWorks)
    return ["Login:     your own. If it is lost, start with ADMIN_EMAIL and ADMIN_PASSWORD set."]
  return [
    `Email:     ${settings.ADMIN_EMAIL ?? DEFAULT_ADMIN_EMAIL}`,
    // A password that the owner chose may be used elsewhere, so it stays out of logs.
    `Password:  ${settings.ADMIN_PASSWORD ? "as set in ADMIN_PASSWORD" : secrets.adminPassword}`,
  ]
}

function mailLine({ SMTP_URL, PUBLIC_URL }: Settings): string {
  // Only the host: the rest of the address holds a password.
  if (SMTP_URL) return `sent through ${new URL(SMTP_URL).host}`
  return `not sent, because SMTP_URL is not set. Read it at ${PUBLIC_URL}/app/mail`
}

export function printWelcome(settings: Settings, secrets: Secrets, loginWorks: boolean): void {
  const lines = [
    `Shop:      ${settings.PUBLIC_URL}`,
    `Admin:     ${settings.PUBLIC_URL}/admin`,
    ...loginLines(settings, secrets, loginWorks),
    `Payments:  ${PAYMENTS[settings.payments]}`,
    `Mail:      ${mailLine(settings)}`,
    `Data:      ${settings.SHOP_DATA_DIR}`,
  ]
  console.log(
    `\nThe shop is open.\n\n${lines.map((line) => `  ${line}`).join("\n")}\n\nPress Ctrl-C to stop it.`,
  )
}
