import { z } from "zod"
import { TEMPERATURES } from "../catalogue/temperature"
import { MAX_CART_LINES } from "../common/limits"
import { type RouteMap, shape } from "../common/route"
import { line } from "../common/text"
import { slotIdSchema } from "../delivery/inputs"
import { packedWithSchema } from "../orders/inputs"
import { MISSED_REASON_NAMES } from "../orders/missed-delivery"
import {
  type DayRun,
  MAX_BAGS,
  MAX_DRIVER_NOTE,
  MAX_SET_OUT,
  type SetOutReport,
  type Stop,
} from "./run"

const BAGS = `Enter 0 to ${MAX_BAGS} bags`

const id = line(100)
/** Today, if it is left out. */
const day = z.iso.date("The day must be a real date, such as 2027-01-31").optional()

const setOutSchema = z.strictObject({
  /** Each with the slot that the sender saw it in, so that one that has been moved stays behind. */
  stops: z
    .array(
      z.strictObject({ id, slotId: slotIdSchema, packedWith: packedWithSchema }),
      "Send a list of stops",
    )
    .min(1, "Choose a stop to set out")
    .max(MAX_SET_OUT, `Set out ${MAX_SET_OUT} stops at most in one request`),
  /** The sender knows that their day has yet to come. */
  early: z.boolean().default(false),
})
export type SetOutInput = z.output<typeof setOutSchema>

/** A temperature that is left out keeps its count, and null takes its count away. */
const bagsSchema = z.partialRecord(
  z.enum(TEMPERATURES),
  z.int(BAGS).min(0, BAGS).max(MAX_BAGS, BAGS).nullable(),
)
export type Bags = z.output<typeof bagsSchema>

const missedSchema = z.strictObject({
  reason: z.enum(MISSED_REASON_NAMES, "Choose why it was not delivered"),
  note: line(MAX_DRIVER_NOTE).default(""),
})

export const vanRoutes = {
  "GET /admin/van-run": { input: z.object({ day }), reply: shape<DayRun>() },
  "GET /admin/van-run/sheet": { input: z.object({ day, van: id.optional() }), givesFile: true },
  "POST /admin/van-stops/set-out": { input: setOutSchema, reply: shape<SetOutReport>() },
  "POST /admin/van-stops/:id/deliver": {
    input: z.strictObject({
      idChecked: z.boolean().default(false),
      packedWith: packedWithSchema,
      /** The ids of the substitutes that the customer did not take. */
      turnedDown: z.array(id).max(MAX_CART_LINES).default([]),
    }),
    reply: shape<Stop>(),
  },
  "POST /admin/van-stops/:id/bring-back": { input: missedSchema, reply: shape<Stop>() },
  "POST /admin/van-stops/:id/reopen": { reply: shape<Stop>() },
  "POST /admin/van-stops/:id/count": { input: bagsSchema, reply: shape<Stop>() },
  "POST /admin/van-stops/:id/move": {
    /** The stop that it is to follow, or null to be first. */
    input: z.strictObject({ afterId: id.nullable() }),
  },
} satisfies RouteMap
