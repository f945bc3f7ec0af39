import { z } from "zod"
import { weighedSchema } from "../cart/cart-line"
import { TEMPERATURES } from "../catalogue/temperature"
import { eachDetail } from "../checkout/details"
import { breakdownSchema } from "../common/breakdown"
import { soldDeliverySchema } from "../delivery/stored"
import { dateMarkSchema } from "../stock/claim"

export const soldLineSchema = z.object({
  /** Also the id of Medusa's line item. */
  id: z.string(),
  packId: z.string(),
  productId: z.string().nullable(),
  sku: z.string().nullable(),
  slug: z.string(),
  name: z.string(),
  brand: z.string().nullable(),
  nativeName: z.string().nullable(),
  /** Older orders do not say. */
  nativeLanguage: z.string().nullable().default(null),
  size: z.string().nullable(),
  picture: z.string().nullable(),
  ageRestricted: z.boolean(),
  temperature: z.enum(TEMPERATURES).default("ambient"),
  /** Of one. 0 if it is not known. */
  grams: z.number().default(0),
  /** The soonest date that the shopper was promised. */
  date: dateMarkSchema.nullable().default(null),
  /** Its price is then the most that one step can cost. */
  weighed: weighedSchema.nullable().default(null),
  /** The shopper allows a substitute. */
  substitutable: z.boolean().default(false),
  quantity: z.number(),
  /** Of one, and of them all, before discounts and with VAT. */
  pricePence: z.number(),
  totalPence: z.number(),
  /** This line's share of the invoice after discounts, and the VAT inside it. */
  paidPence: z.number(),
  vatPence: z.number(),
  vatRate: z.number(),
  /** Its share of the reward points that were spent, unrounded. */
  pointsSpent: z.number(),
})
export type SoldLine = z.output<typeof soldLineSchema>

/** What was sold. It never changes, so a new form of it needs a new version beside this one. */
export const saleSchema = z.object({
  version: z.literal(1),
  /** Nobody placed or paid for a `demo` order: it was seeded with the demo shop. */
  source: z.enum(["checkout", "staff", "demo"]),
  /** No real money: sold while the shop had no live Stripe key. */
  pretend: z.boolean(),
  lines: z.array(soldLineSchema),
  breakdown: breakdownSchema,
  /** The shop's at the time, or "" if it had none. The oldest orders do not say. */
  vatNumber: z.string().optional(),
  delivery: soldDeliverySchema,
  /** The order that this one was added to, and is picked and sent with. */
  addsTo: z.string().nullable().default(null),
  points: z.object({ earned: z.number(), spent: z.number() }),
})
export type Sale = z.output<typeof saleSchema>

/** Kept apart from the sale and its entries, because it can be corrected and erased. */
export const contactSchema = z.object({
  ...eachDetail(() => z.string().default("")),
  /** Who documents are made out to, once staff have given a billing address. */
  billing: z
    .object({ name: z.string(), company: z.string(), address: z.string() })
    .nullable()
    .default(null),
})
export type Contact = z.output<typeof contactSchema>
