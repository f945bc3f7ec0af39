import { isDeepStrictEqual } from "node:util"
import type { Request, Response } from "express"
import type { z } from "zod"
import { parseParams } from "../payments/params"
import { nowInSeconds } from "../state/objects"
import type { Change, Outcome, Reply, Store } from "../state/store"
import { StripeError } from "../stripe-error"

const KEY_LIFE_SECONDS = 24 * 60 * 60
const LONGEST_KEY = 255

type Operation<Params> = (params: Params) => Outcome<object>

/**
 * Answers a POST, doing its work at most once for each idempotency key. Nothing here waits, so two
 * requests never overlap. As at Stripe, refusals are replayed too, unless the form was malformed.
 */
export function answerWrite<Params>(
  store: Store,
  response: Response,
  schema: z.ZodType<Params>,
  operation: Operation<Params>,
): void {
  const request = response.req
  const key = request.get("Idempotency-Key")
  const earlier = key ? findEarlierReply(store, key, request) : undefined
  if (earlier) {
    response.set("Idempotent-Replayed", "true").status(earlier.status).json(earlier.body)
    return
  }

  const { reply, change } = attempt(operation, parseParams(schema, request.body))
  const savedReply = key
    ? { ...reply, key, path: request.originalUrl, params: request.body, created: nowInSeconds() }
    : undefined
  if (change || savedReply) store.commit({ ...change, savedReply })
  response.status(reply.status).json(reply.body)
}

function findEarlierReply(store: Store, key: string, request: Request): Reply | undefined {
  if (key.length > LONGEST_KEY) {
    throw new StripeError(`An idempotency key may have at most ${LONGEST_KEY} characters.`)
  }
  const saved = store.savedReplies.get(key)
  if (!saved || nowInSeconds() >= saved.created + KEY_LIFE_SECONDS) return undefined
  if (saved.path !== request.originalUrl || !isDeepStrictEqual(saved.params, request.body)) {
    throw new StripeError(`The idempotency key '${key}' was first used for a different request.`, {
      type: "idempotency_error",
    })
  }
  return saved
}

function attempt<Params>(
  operation: Operation<Params>,
  params: Params,
): { reply: Reply; change?: Change } {
  try {
    const { result, change } = operation(params)
    return { reply: { status: 200, body: result }, change }
  } catch (error) {
    if (error instanceof StripeError) return { reply: error.reply }
    throw error
  }
}
