import { z } from "zod"
import { metadataList, metadataText } from "#contracts/catalogue/metadata"
import { paragraphs } from "#contracts/common/text"
import {
  DIETARY_MARKS,
  MAX_INGREDIENTS_LENGTH,
  MAX_LABEL_TEXT_LENGTH,
  MAX_NUTRITION_ROWS,
} from "#contracts/labels/food-label"
import type { EditedLabel, LabelQueueRow } from "#contracts/labels/label-form"
import type { LabelledProduct } from "#medusa/tables/product-labels"
import type { Aisles } from "./aisles"
import { foodVerdict } from "./food-verdict"
import { readNutrition } from "./nutrition"
import { allergensSchema, isSpared, labelGaps, readLabel } from "./stored-label"

const STRENGTH = "Alcohol strength must be a number from 0 to 100, such as 14.5"

export const labelFormSchema = z.object({
  isFood: z.boolean("Say whether this is food or drink"),
  ingredients: paragraphs("Ingredients", MAX_INGREDIENTS_LENGTH),
  allergens: z.custom<z.infer<typeof allergensSchema>>(
    (value) => allergensSchema.safeParse(value).success,
    "Each of the 14 allergens must be contains, mayContain, free or unknown",
  ),
  nutrition: paragraphs("Nutrition", MAX_INGREDIENTS_LENGTH).transform((typed, context) => {
    const rows = readNutrition(typed)
    if (!rows) context.addIssue('Write nutrition as lines such as "Fat: 1.2 g", or as JSON')
    else if (rows.length > MAX_NUTRITION_ROWS)
      context.addIssue(`Nutrition can have ${MAX_NUTRITION_ROWS} rows at most`)
    return rows ?? []
  }),
  netQuantity: paragraphs("Net quantity", MAX_LABEL_TEXT_LENGTH),
  storage: paragraphs("Storage", MAX_LABEL_TEXT_LENGTH),
  origin: paragraphs("Origin", MAX_LABEL_TEXT_LENGTH),
  business: paragraphs("Responsible business", MAX_LABEL_TEXT_LENGTH),
  alcoholPercent: z
    .string(STRENGTH)
    .trim()
    .regex(/^(\d+([.,]\d+)? ?%?)?$/, STRENGTH)
    .transform((typed) => (typed ? parseFloat(typed.replace(",", ".")) : null))
    .refine((percent) => (percent ?? 0) <= 100, STRENGTH),
  dietary: z
    .array(z.enum(DIETARY_MARKS, `A dietary mark must be one of ${DIETARY_MARKS.join(", ")}`))
    .transform((marks) => DIETARY_MARKS.filter((mark) => marks.includes(mark))),
})

export function toLabelRow(product: LabelledProduct, aisles: Aisles): LabelQueueRow {
  const label = readLabel(product.metadata)
  const { isFood, reason } = foodVerdict(product, label, aisles)
  const food = isFood ? label : null
  const spared = isSpared(food, product) ? " It stays on sale until you save its label." : ""
  return {
    id: product.id,
    name: product.name,
    lacks: labelGaps(food, product),
    isFood,
    verdict: `Counted as ${isFood ? "food" : "not food"}, because ${reason}.${spared}`,
  }
}

export function toEditedLabel(product: LabelledProduct, aisles: Aisles): EditedLabel {
  const { metadata } = product
  const [row, label] = [toLabelRow(product, aisles), readLabel(metadata)]
  return {
    ...row,
    form: {
      ...label,
      isFood: row.isFood,
      ingredients:
        metadataText(metadata, "ingredients") ?? metadataList(metadata, "ingredients").join(", "),
      nutrition: label.nutrition.map((row) => `${row.label}: ${row.value}`).join("\n"),
      alcoholPercent: String(label.alcoholPercent ?? ""),
    },
  }
}
