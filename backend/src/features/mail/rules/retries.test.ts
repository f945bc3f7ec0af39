import { expect, it } from "vitest"
import { isRecipientRefused, retryDelaySeconds } from "./retries"

it("doubles the delay, up to an hour", () => {
  expect([1, 2, 3, 7, 5000].map((attempts) => retryDelaySeconds(attempts, 60))).toEqual([
    60, 120, 240, 3600, 3600,
  ])
})

it.each([
  ["RCPT TO", "550 5.1.1 No such user", true],
  ["RCPT TO", "550 5.1.1 User unknown in relay recipient table", true],
  ["RCPT TO", "553 Mailbox name not allowed", true],
  ["RCPT TO", "450 4.2.0 Greylisted", false],
  ["RCPT TO", "530 Authentication required", false],
  ["RCPT TO", "554 5.7.1 Access denied", false],
  ["RCPT TO", "550 relay not permitted", false],
  ["RCPT TO", "550 5.1.1 <sender@login.example>: Recipient address rejected: User unknown", true],
  ["RCPT TO", "550 5.1.0 <a@shop.example>: Sender address rejected: User unknown", false],
  ["RCPT TO", "553 5.1.8 <a@shop.example>: Domain not found", false],
  ["RCPT TO", "550 Sender verify failed", false],
  ["RCPT TO", "550 SMTP AUTH is required for message submission on port 587", false],
  ["RCPT TO", "554 Transaction failed", false],
  ["DATA", "554 Message rejected: Email address is not verified", false],
  ["AUTH PLAIN", "535 Invalid login", false],
  ["MAIL FROM", "550 Sender not verified", false],
  ["CONN", undefined, false],
])("%s answered with %j is final: %s", (command, response, isFinal) => {
  expect(isRecipientRefused({ command, response })).toBe(isFinal)
})
