import { readdirSync, readFileSync } from "node:fs"
import path from "node:path"
import { z } from "zod"
import { TEMPERATURES } from "#contracts/catalogue/temperature"
import { ALLERGENS, DIETARY_MARKS } from "#contracts/labels/food-label"
import { environment } from "#platform/environment"

const categorySchema = z.object({
  name: z.string(),
  description: z.string(),
  picture: z.string(),
  get children(): z.ZodDefault<z.ZodArray<typeof categorySchema>> {
    return z.array(categorySchema).default([])
  },
})

const labelSchema = z.object({
  contains: z.array(z.enum(ALLERGENS)),
  mayContain: z.array(z.enum(ALLERGENS)).default([]),
  nutrition: z.string().default(""),
  netQuantity: z.string().default(""),
  storage: z.string(),
  origin: z.string(),
  alcoholPercent: z.number().nullable().default(null),
  dietary: z.array(z.enum(DIETARY_MARKS)).default([]),
})

const productSchema = z.object({
  handle: z.string(),
  name: z.string(),
  nativeName: z.string().optional(),
  brand: z.string(),
  cuisine: z.string().optional(),
  description: z.string(),
  ingredients: z.array(z.string()).default([]),
  label: labelSchema.optional(),
  categories: z.array(z.string()).nonempty(),
  temperature: z.enum(TEMPERATURES).optional(),
  /** With "weight", its prices are per kg and its sizes are typical. */
  soldBy: z.literal("weight").optional(),
  zeroRated: z.boolean().default(false),
  ageRestricted: z.boolean().default(false),
  featured: z.boolean().default(false),
  promotion: z.enum(["bundle", "freeDelivery"]).optional(),
  pictures: z.array(z.string()),
  variants: z.array(
    z.object({
      sku: z.string(),
      size: z.string(),
      pricePence: z.int().positive(),
      salePence: z.int().positive().optional(),
      stock: z.int().nonnegative(),
      drainedGrams: z.number().optional(),
      weightGrams: z.number(),
      boxCm: z.tuple([z.number(), z.number(), z.number()]),
    }),
  ),
})

export type DemoCategory = z.infer<typeof categorySchema>
export type DemoProduct = z.infer<typeof productSchema>

export function readDemoFiles(root = environment().SHOP_ROOT): {
  categories: DemoCategory[]
  products: DemoProduct[]
} {
  const folder = path.join(root, "data", "catalogue")
  const read = (...file: string[]): unknown =>
    JSON.parse(readFileSync(path.join(folder, ...file), "utf8"))
  return {
    categories: z.array(categorySchema).parse(read("categories.json")),
    products: readdirSync(path.join(folder, "products"))
      .filter((file) => file.endsWith(".json"))
      .sort()
      .flatMap((file) => z.array(productSchema).parse(read("products", file))),
  }
}
