import { expect, it } from "vitest"
import { markNewIds } from "./order-traces"

// Made on 30 July 2016.
const OLD = "variant_01ARZ3NDEKTSV4RRFFQ69G5FAVx12"
const SINCE = Date.parse("2024-01-01")

it("marks an order's own ids wherever they stand, and leaves those of its goods", () => {
  const order = "order_01JGFJJZ00TSV4RRFFQ69G5FAV"
  expect(markNewIds(`{"key":"confirmation:${order}/0","pack":"${OLD}"}`, SINCE)).toBe(
    `{"key":"confirmation:order_00{{copy}}TSV4RRFFQ69G5FAV/0","pack":"${OLD}"}`,
  )
})

it("marks a parcel's id", () => {
  expect(markNewIds("dispatch:ful_MYE8MFLF5BED73CF05E7121117", SINCE)).toBe(
    "dispatch:ful_00{{copy}}ED73CF05E7121117",
  )
})

it("marks a shopper's address and Stripe's ids, but not a batch's", () => {
  const [start, rest] = ["0a1deab1", "94d108e57fecd5e5e58315b6"]
  const text = (mark: string): string =>
    `bench-${mark}-94d1-48e5-8fec-d5e5e58315b6@example.com pi_${mark}${rest} batch_${start}${rest}`
  expect(markNewIds(text(start), SINCE)).toBe(text("{{copy}}"))
})
