import { expect, it } from "vitest"
import { offersAlerts } from "./offered"

it.each([
  ["stripe", "smtp://127.0.0.1", true],
  ["off", "smtp://127.0.0.1", true],
  ["demo", undefined, true],
  ["stripe", undefined, false],
  ["off", undefined, false],
] as const)("with payments %s and mail server %s, offered is %s", (PAYMENT_MODE, SMTP_URL, is) => {
  expect(offersAlerts({ PAYMENT_MODE, SMTP_URL })).toBe(is)
})
