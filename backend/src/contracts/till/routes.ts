import { z } from "zod"
import { MAX_CHARGE_PENCE } from "../common/limits"
import { sum } from "../common/pence"
import { type RouteMap, shape } from "../common/route"
import { line } from "../common/text"
import { dayOrNone } from "../stock/inputs"
import {
  MAX_SENT_LINES,
  MAX_TILL_NAME,
  MAX_TILL_QUANTITY,
  type SalesReport,
  type TillFileReport,
} from "./report"

const QUANTITY = `quantity must be a whole number up to ${MAX_TILL_QUANTITY.toLocaleString("en-GB")}, below zero for a refund, and not 0`
const GRAMS = "grams must be what the whole line weighed, in whole grams and above zero"
const TOTAL = "totalPence must be what the whole line cost, in whole pence with VAT"
const ID = "Give each sale an id, as text, such as its receipt's number"
const AT = "at must be a time with its zone, such as 2027-01-31T14:05:00Z"

function code(field: string): z.ZodType<string, string | undefined> {
  return z.string(`${field} must be text, which keeps its zeros`).pipe(line(255)).default("")
}

const lineSchema = z
  .strictObject({
    barcode: code("barcode"),
    sku: code("sku"),
    quantity: z.int(QUANTITY).refine((n) => n !== 0 && Math.abs(n) <= MAX_TILL_QUANTITY, QUANTITY),
    grams: z
      .int(GRAMS)
      .min(1, GRAMS)
      .max(MAX_TILL_QUANTITY * 1000, GRAMS)
      .optional(),
    totalPence: z.int(TOTAL).min(-MAX_CHARGE_PENCE, TOTAL).max(MAX_CHARGE_PENCE, TOTAL).nullish(),
  })
  .refine(({ barcode, sku }) => barcode || sku, "Give each line a barcode or a sku")
  .refine(({ quantity, totalPence }) => quantity < 0 || (totalPence ?? 0) >= 0, {
    path: ["totalPence"],
    message: "totalPence is below zero. For a refund, make the quantity so too",
  })

const saleSchema = z.strictObject({
  id: z.string(ID).pipe(line(MAX_TILL_NAME)).refine(Boolean, ID),
  till: line(MAX_TILL_NAME).default(""),
  at: z.iso.datetime({ offset: true, message: AT }).startsWith("20", AT).optional(),
  lines: z.array(lineSchema, "Give each sale a list of lines"),
})

const salesSchema = z.strictObject({
  sales: z
    .array(saleSchema, "Send a list of sales")
    .refine(
      (sales) => sum(sales.map(({ lines }) => lines.length)) <= MAX_SENT_LINES,
      `Send ${MAX_SENT_LINES.toLocaleString("en-GB")} lines at most in one request`,
    ),
})

const fileRoute = {
  input: z.object({
    /** The file's name, for the audit log. The file itself is the request's body. */
    name: line(255).default(""),
    /** Of its sales, if it has neither dates nor receipts. */
    day: dayOrNone,
  }),
  reply: shape<TillFileReport>(),
  takesFile: true,
} as const

export const tillRoutes = {
  "POST /admin/till-keys": {
    input: z.strictObject({ title: line(MAX_TILL_NAME).refine(Boolean, "Give the till's name") }),
    reply: shape<{ id: string; token: string }>(),
  },
  "POST /admin/till/files": fileRoute,
  "POST /admin/till/preview": fileRoute,
  "POST /admin/till/sales": { input: salesSchema, reply: shape<SalesReport>() },
} satisfies RouteMap
