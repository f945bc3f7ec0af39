import { expect } from "vitest"
import { unique } from "../support/shop"
import type { ModelOrder } from "./model"
import type { Lane } from "./placing"
import type { Tracked } from "./world"

/** Something that can happen to an order. `run` does it to the shop, and then to the model. */
export interface Action {
  when: (model: ModelOrder, order: Tracked) => unknown
  run: (lane: Lane, order: Tracked) => Promise<unknown>
}

/** A press in Order Details. Now and then it is sent twice at once, as after a reply that was lost. */
export async function press(
  { world, dice }: Lane,
  { id }: Tracked,
  path: string,
  body: object = {},
) {
  const [route, key] = [`shop-orders/${id}${path && "/"}${path}`, unique("key")]
  const twice = dice.oneIn(5)
  if (twice) world.count("fault: request repeated")
  await Promise.all((twice ? [route, route] : [route]).map((one) => world.tell(one, body, key)))
}

export async function expectRefusal(
  { world }: Lane,
  { id, story }: Tracked,
  path: string,
  body: object,
) {
  const { status } = await world.ask(`shop-orders/${id}${path && "/"}${path}`, body)
  expect(status, `${id}: ${story.join(", ")}`).toBe(400)
}
