import type Stripe from "stripe"
import { StripeError } from "../stripe-error"

interface Paging {
  limit?: number
  starting_after?: string
}

/** One page of things given oldest first. Stripe lists the newest first. */
export function listPage<Item extends { id: string; created: number }>(
  noun: string,
  items: Item[],
  { limit = 10, starting_after }: Paging,
): Stripe.ApiList<Item> {
  const newestFirst = items.toSorted((a, b) => a.created - b.created).reverse()
  const start = newestFirst.findIndex(({ id }) => id === starting_after) + 1
  if (starting_after && start === 0) {
    throw new StripeError(`No such ${noun}: '${starting_after}'`, {
      code: "resource_missing",
      param: "starting_after",
    })
  }
  return {
    object: "list",
    url: `/v1/${noun}s`,
    data: newestFirst.slice(start, start + limit),
    has_more: start + limit < newestFirst.length,
  }
}
