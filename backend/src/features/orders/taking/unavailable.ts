import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"

type Lack =
  { of: "stock" | "date"; line: OrderSnapshot["lines"][number] } | { of: "points" } | { of: "code" }

/** Something that a new order needs has gone since it was priced. Staff and shoppers are told in different words. */
export class Unavailable extends Error {
  constructor(readonly lack: Lack) {
    super(`A new order lacks its ${lack.of}`)
  }
}
