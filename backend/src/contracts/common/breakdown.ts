import { z } from "zod"

/** Why a sale bears no UK VAT: the shop had no VAT number, or the goods left the UK. */
const untaxedSchema = z.enum(["unregistered", "export"])
export type Untaxed = z.output<typeof untaxedSchema>

/** What was charged or refunded at one VAT rate. `grossPence` includes `vatPence`. */
const rateShareSchema = z.object({
  rate: z.number(),
  goods: z.object({ grossPence: z.number(), vatPence: z.number() }),
  delivery: z.object({ grossPence: z.number(), vatPence: z.number() }),
})

/** The summary's rows in whole pence: subtotal − discount + VAT + delivery = total. */
export const breakdownSchema = z.object({
  subtotalPence: z.number(),
  discountPence: z.number(),
  /** VAT on goods. VAT on delivery is inside `deliveryPence`, and shown in `rates`. */
  vatPence: z.number(),
  deliveryPence: z.number(),
  totalPence: z.number(),
  rates: z.array(rateShareSchema),
  /** Absent from an ordinary sale. With it, all of `rates` is at 0%. */
  untaxed: untaxedSchema.optional(),
})
export type Breakdown = z.output<typeof breakdownSchema>
