import { expect, it } from "vitest"
import { keepValuesOutOf, withoutValues } from "./log"

it("keeps a failed statement's shape and cause, and none of its text values", () => {
  const failed = `It can't go on: insert into "order" ("email", "name") values ('a@b.example', 'O''Neill') - timeout`
  expect(withoutValues(failed)).toBe(
    `It can't go on: insert into "order" ("email", "name") values ('…', '…') - timeout`,
  )
})

it("does the same to whatever Medusa logs", () => {
  const lines = []
  const logger = { warn: (line) => lines.push(line), error: (line) => lines.push(line) }
  keepValuesOutOf(logger)
  logger.warn("select from login where token = 'secret'")
  logger.error("Sign-in", new Error("select from login where token = 'secret'"))
  expect(lines).toEqual([
    "select from login where token = '…'",
    expect.stringMatching(/^Sign-in: Error: select from login where token = '…'\n +at /),
  ])
})
