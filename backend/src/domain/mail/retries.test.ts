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
  ["AUTH PLAIN", "535 Invalid login", false],
  ["MAIL FROM", "550 Sender not verified", false],
  ["CONN", undefined, false],
])("%s answered with %j is final: %s", (command, response, isFinal) => {
  expect(isRecipientRefused({ command, response })).toBe(isFinal)
})
