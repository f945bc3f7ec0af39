import { z } from "zod"
import { FIELD_LIMITS } from "../checkout/details"
import { type Paged, searchedPageQuerySchema } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import { line } from "../common/text"
import { CARRIERS } from "../delivery/carriers"
import { dayOrNone } from "../stock/inputs"
import type { DespatchReport } from "./despatch"
import {
  type CourierOrder,
  LABEL_FORMATS,
  LABEL_LIMITS,
  type LabelFormat,
  PACKAGE_SIZES,
  type ReadyOrders,
  USUAL_PACKAGING,
} from "./labels"

const FORMATS = Object.keys(LABEL_FORMATS) as LabelFormat[]
const PACKAGING = "Packaging must be a whole number of grams, from 0 to 10,000"
const WEIGHTS = `Give each parcel's weight in kg, up to ${LABEL_LIMITS.parcelKg}, such as 4.5. For several parcels, write 12.5 + 8`
const ORDERS = `Choose from 1 to ${LABEL_LIMITS.orders} orders for one file`

const grams = z.coerce.number(PACKAGING).int(PACKAGING).min(0, PACKAGING).max(10_000, PACKAGING)
const orderIds = z.array(line(100), ORDERS).max(LABEL_LIMITS.orders, ORDERS)

const sendingSchema = z.object({
  /** On which the parcels leave. Empty for today. */
  day: dayOrNone,
  boxGrams: grams.default(USUAL_PACKAGING.boxGrams),
  coldGrams: grams.default(USUAL_PACKAGING.coldGrams),
})
export type Sending = z.output<typeof sendingSchema>

const labelFileSchema = z.strictObject({
  ...sendingSchema.shape,
  format: z.enum(FORMATS, `The format must be ${FORMATS.join(" or ")}`),
  orderIds: orderIds.min(1, ORDERS),
  /** Those that the sender knows were in an earlier file. Any other such order is refused. */
  again: orderIds.default([]),
})
export type LabelFileInput = z.output<typeof labelFileSchema>

const parcelKg = z
  .string()
  .regex(/^\s*(?:\d+(?:\.\d{1,3})?|\.\d{1,3})\s*(?:kg\s*)?$/i, WEIGHTS)
  .transform((kg) => Math.round(parseFloat(kg) * 1000))
  .refine((weight) => weight > 0 && weight <= LABEL_LIMITS.parcelKg * 1000, WEIGHTS)

/** Whatever is left out stays as it is. */
const labelEditSchema = z
  .strictObject({
    romanName: line(FIELD_LIMITS.romanName),
    company: line(FIELD_LIMITS.company),
    address: line(FIELD_LIMITS.address),
    address2: line(FIELD_LIMITS.address2),
    city: line(FIELD_LIMITS.city),
    /** Typed in kg, and read as each parcel's grams. Empty goes back to the estimate. */
    weights: line(600)
      .transform((typed) =>
        (typed ? typed.split("+") : []).map((kg) => parcelKg.safeParse(kg).data ?? 0),
      )
      .refine((weights) => !weights.includes(0), WEIGHTS)
      .refine(
        (weights) => weights.length <= LABEL_LIMITS.parcels,
        `An order can have ${LABEL_LIMITS.parcels} parcels at most`,
      ),
    size: z.enum(["", ...PACKAGE_SIZES], `A size must be one of ${PACKAGE_SIZES.join(", ")}`),
  })
  .partial()
export type LabelEdit = z.output<typeof labelEditSchema>

const despatchRoute = {
  input: z.object({
    /** The file's name, for the audit log. The file itself is the request's body. */
    name: line(255).default(""),
    /** Of every row. Empty leaves it to the file, the number's form and the delivery option. */
    carrier: z
      .enum(["", ...CARRIERS], `A carrier must be one of ${CARRIERS.join(", ")}`)
      .default(""),
  }),
  reply: shape<DespatchReport>(),
  takesFile: true,
} as const

export const couriersRoutes = {
  "GET /admin/couriers/orders": {
    input: searchedPageQuerySchema.extend(sendingSchema.shape),
    reply: shape<Paged<CourierOrder>>(),
  },
  "GET /admin/couriers/ready": {
    input: searchedPageQuerySchema.pick({ q: true }).extend(sendingSchema.shape),
    reply: shape<ReadyOrders>(),
  },
  "POST /admin/couriers/orders/:id": { input: labelEditSchema },
  "POST /admin/couriers/label-files": { input: labelFileSchema, givesFile: true },
  "POST /admin/couriers/despatch-files": despatchRoute,
  "POST /admin/couriers/despatch-preview": despatchRoute,
} satisfies RouteMap
