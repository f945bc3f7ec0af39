import { expect, test } from "vitest"
import { lastResult } from "./last-result"

test("it works again only for other arguments", () => {
  const priced = lastResult((options: string[], rate: number) => ({ options, rate }))
  const options = ["van"]
  const first = priced(options, 20)
  expect(priced(options, 20)).toBe(first)
  expect(priced(options, 5)).toEqual({ options, rate: 5 })
  expect(priced(["courier"], 5).options).toEqual(["courier"])
})
