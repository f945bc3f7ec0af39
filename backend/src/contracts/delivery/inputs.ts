import { z } from "zod"
import { line } from "../common/text"

function amount(label: string, mostPounds: number): z.ZodNullable<z.ZodInt> {
  return z
    .int(`${label} must be an amount in pounds and pence`)
    .min(0, `${label} cannot be negative`)
    .max(mostPounds * 100, `${label} must be £${mostPounds.toLocaleString("en-GB")} or less`)
    .nullable()
}

export const deliverySchema = z.object({
  name: line(80, "Name must be 80 characters or less").refine(Boolean, "Name is required"),
  costPence: amount("Cost", 1000),
  freeFromPence: amount("The threshold", 100_000),
  time: line(120, "Estimated delivery must be 120 characters or less").transform(withDays),
  active: z.boolean("active must be true or false"),
  collection: z.boolean("collection must be true or false"),
})

/** A bare "1-2" would mean nothing to a shopper. */
function withDays(time: string): string {
  if (!/^\d+(\s*[-–]\s*\d+)?$/.test(time)) return time
  return `${time} working ${time === "1" ? "day" : "days"}`
}
