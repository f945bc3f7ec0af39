import { readdirSync, readFileSync } from "node:fs"
import { z } from "zod"
import type { EmojiSet } from "./emoji"
import type { Pack } from "./pack"
import packs from "./packs.json"
import { PALETTE } from "./palette"
import { SHAPES } from "./shapes"
import { CENTRE, GROUND, place } from "./svg"

const FOLDER = new URL("../catalogue/products/", import.meta.url)

const productSchema = z.object({
  handle: z.string(),
  name: z.string(),
  nativeName: z.string().optional(),
  brand: z.string(),
  cuisine: z.string().optional(),
  ingredients: z.array(z.string()).default([]),
  soldBy: z.string().optional(),
  pictures: z.array(z.string()),
  variants: z.array(z.object({ size: z.string() })),
})

type Product = z.infer<typeof productSchema>

function keyOf<Table extends object>(table: Table): z.ZodType<keyof Table> {
  return z.custom<keyof Table>((key) => typeof key === "string" && key in table)
}

const designSchema = z.object({
  shape: keyOf(SHAPES),
  colour: keyOf(PALETTE),
  emoji: z.string(),
  contents: z.string().optional(),
  multipack: z.boolean().optional(),
})

const DESIGNS = z.record(z.string(), designSchema).parse(packs)

const STYLES: Record<string, Pick<Pack, "pattern" | "family" | "region">> = {
  Chinese: { pattern: "url(#lattice)", family: "Serif", region: "SC" },
  Japanese: { pattern: "url(#waves)", family: "Serif", region: "JP" },
  Korean: { pattern: "url(#dots)", family: "Sans", region: "KR" },
  Thai: { pattern: "url(#lattice)", family: "Sans", region: "SC" },
  Indian: { pattern: "url(#dots)", family: "Serif", region: "SC" },
}

const PLAIN_STYLE = { pattern: "url(#stripes)", family: "Serif", region: "SC" } as const

export function readProducts(): Product[] {
  return readdirSync(FOLDER).flatMap((file) =>
    z.array(productSchema).parse(JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"))),
  )
}

export function findProduct(handle: string): Product {
  const product = readProducts().find((candidate) => candidate.handle === handle)
  if (!product) throw new Error(`There is no product "${handle}".`)
  return product
}

/** The size of one pack in the picture: a multipack is drawn as its separate packs. */
function printedSize({ variants, soldBy }: Product, multipack = false): string | undefined {
  if (soldBy) return undefined
  const size = variants.length === 1 ? variants[0]?.size : undefined
  if (size === "each") return undefined
  return multipack ? size?.split(" x ").at(-1) : size
}

export async function drawProduct(
  product: Product,
  side: Pack["side"],
  emoji: EmojiSet,
): Promise<string> {
  const design = DESIGNS[product.handle]
  if (!design) throw new Error(`Add "${product.handle}" to packs.json.`)
  const colours = PALETTE[design.colour]
  const drawing = SHAPES[design.shape]({
    ...product,
    ...(STYLES[product.cuisine ?? ""] ?? PLAIN_STYLE),
    side,
    colours,
    size: printedSize(product, design.multipack),
    contents: design.contents ?? colours.dark,
    emoji: await emoji.dataAddress(design.emoji),
  })
  if (!design.multipack) return drawing
  return (
    place(drawing, CENTRE - 185, GROUND - 70, 0.72) +
    place(drawing, CENTRE + 185, GROUND - 70, 0.72) +
    place(drawing, CENTRE, GROUND, 0.9)
  )
}
