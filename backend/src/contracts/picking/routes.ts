import { z } from "zod"
import { MAX_LINE_QUANTITY } from "../common/limits"
import { type RouteMap, shape } from "../common/route"
import { line } from "../common/text"
import { MAX_BATCH_CODE } from "../stock/date-mark"
import {
  type FinishSummary,
  MAX_BATCHES,
  MAX_GRAMS,
  MAX_TICKS,
  MAX_TOTES,
  type PickingQueue,
  type Suggestion,
  type Walk,
} from "./walk"

const UNITS = `A number of packs must be a whole number from 1 to ${MAX_LINE_QUANTITY}`
const GRAMS = `A weight must be a whole number of grams, from 1 to ${MAX_GRAMS.toLocaleString("en-GB")}`
const TOTES = `One walk can have 1 to ${MAX_TOTES} totes`

const id = line(100)
const units = z.int(UNITS).min(1, UNITS).max(MAX_LINE_QUANTITY, UNITS)
const grams = z.int(GRAMS).min(1, GRAMS).max(MAX_GRAMS, GRAMS).nullable().default(null)
const mark = z.object({
  code: line(MAX_BATCH_CODE).default(""),
  date: z
    .object({
      kind: z.enum(["bestBefore", "useBy"]),
      day: z.iso.date("The date must be a real one"),
    })
    .nullable()
    .default(null),
})
const taken = z.array(z.object({ mark: mark.nullable().default(null), units })).max(MAX_BATCHES)

export const linePickSchema = z.object({
  taken: taken.default([]),
  grams,
  substitute: z
    .object({ packId: id, replaces: units, taken: taken.min(1, UNITS), grams })
    .nullable()
    .default(null),
  short: z.boolean().default(false),
})

const tickSchema = z.strictObject({
  orderId: id,
  lineId: id,
  /** The tote's. */
  round: id,
  version: z.int().min(1).max(1_000_000),
  pick: linePickSchema,
})
export type Tick = z.output<typeof tickSchema>

const takeSchema = z.strictObject({
  /** These orders. With none, the next that are due, until the walk has `totes`. */
  ids: z.array(id).max(MAX_TOTES, TOTES).default([]),
  totes: z.int(TOTES).min(1, TOTES).max(MAX_TOTES, TOTES).default(1),
  /** The picker to take them over from. */
  from: id.optional(),
})
export type TakeInput = z.output<typeof takeSchema>

const walk = shape<Walk>()

export const pickingRoutes = {
  "GET /admin/picking": {
    /** `had` is the ids of the totes that the phone has, joined by commas. */
    input: z.object({ had: line(100 * MAX_TOTES).default("") }),
    reply: walk,
  },
  "GET /admin/picking/queue": { reply: shape<PickingQueue>() },
  /** `refused` says why any of `ids` was not taken. */
  "POST /admin/picking/take": { input: takeSchema, reply: shape<Walk & { refused: string[] }>() },
  /** A tick that is older than the stored one, or for an order that is no longer the sender's, is not kept. */
  "POST /admin/picking/ticks": {
    input: z.strictObject({ ticks: z.array(tickSchema).max(MAX_TICKS) }),
    reply: shape<{ kept: string[] }>(),
  },
  /** By line id. With `lineId` and `q`, that line's come from a search by words or barcode. */
  "GET /admin/picking/:id/substitutes": {
    input: z.object({ lineId: id.optional(), q: line(200).default("") }),
    reply: shape<{ suggestions: Record<string, Suggestion[]> }>(),
  },
  "POST /admin/picking/:id/carry-on": { input: z.strictObject({ version: z.int() }), reply: walk },
  /** `from` is the picker, if it is a colleague's tote. */
  "POST /admin/picking/:id/put-back": {
    input: z.strictObject({ from: id.optional() }),
    reply: walk,
  },
  "GET /admin/picking/:id/finish": { reply: shape<FinishSummary>() },
  "POST /admin/picking/:id/finish": {
    /** The refund that the picker was shown. */
    input: z.strictObject({ refundPence: z.int("Send the refund that was shown, in pence") }),
    reply: shape<FinishSummary>(),
  },
  "GET /admin/picking/:id/slip": { givesFile: true },
} satisfies RouteMap
