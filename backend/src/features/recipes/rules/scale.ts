import pluralize from "pluralize"
import type { Ingredient, Quantity } from "./ingredient"
import { kitchenFraction, metricNumber } from "./numbers"

const SAME_IN_THE_PLURAL =
  /(choi|choy|anise|lemongrass|ginger|garlic|tofu|naan|shiitake|daikon|mooli)$/i
const ABBREVIATION = /(^|[ .])(k?g|gr|[mc]?l|ltr|(fl)?oz|lbs?|pt|tb?l?sp?s?|dsp|[cm]m|in)$/i

function agreeing(words: string, before: number, after: number): string {
  if (before > 1 === after > 1 || SAME_IN_THE_PLURAL.test(words)) return words
  return words.replace(/\p{L}+$/u, (noun) => pluralize(noun, after > 1 ? 2 : 1))
}

/** The next unit down or up, where the written one would give an awkward number. */
function handierUnit(name: string | undefined, value: number): [string, number] | undefined {
  if (name === "tbsp" && value < 1) return ["tsp", 3]
  if (name === "lb" && value < 1) return ["oz", 16]
  if (name === "kg" && value < 1) return ["g", 1000]
  if (name === "l" && value < 1) return ["ml", 1000]
  if (name === "g" && value >= 1000) return ["kg", 0.001]
  return undefined
}

function scaleQuantity({ least, most, unit, label }: Quantity, factor: number): string {
  const [handier, times = 1] = handierUnit(unit?.name, most * factor) ?? []
  const spell =
    unit?.kind === "metric" || /^[cm]m$/.test(unit?.name ?? "") ? metricNumber : kitchenFraction
  const numbers = new Set([least, most].map((value) => spell(value * factor * times)))
  const spelt = ABBREVIATION.test(label) ? label : agreeing(label, most, most * factor)
  return [...numbers].join("-") + (handier ? label.replace(/\p{L}+$/u, handier) : spelt)
}

/** "1lb 2oz" scales as 18 oz. */
function withPoundsJoined(pieces: Ingredient["pieces"]): Ingredient["pieces"] {
  const at = pieces.findIndex((piece) => typeof piece !== "string" && piece.unit?.name === "lb")
  const [pounds, gap, ounces] = pieces.slice(at)
  if (
    at < 0 ||
    typeof pounds !== "object" ||
    gap !== " " ||
    typeof ounces !== "object" ||
    ounces.unit?.name !== "oz"
  )
    return pieces
  const total = pounds.most * 16 + ounces.most
  return pieces.toSpliced(at, 3, { ...ounces, least: total, most: total })
}

export function scaleIngredient({ pieces, each }: Ingredient, factor: number): string {
  const joined = withPoundsJoined(pieces)
  const scaled = joined.map((piece, index) => {
    if (typeof piece !== "string") return scaleQuantity(piece, factor)
    const counted = joined[index - 1]
    if (typeof counted !== "object" || counted.unit) return piece
    const noun = each
      ? /\b(can|tin|pack|packet|jar|bottle|block|bag|carton)s?\b/i
      : /^[^,(]*?(?= *(?:[,(]|$| (?:of|or|and|plus|for|to|with|from)\b))/
    return piece.replace(noun, (words) => agreeing(words, counted.most, counted.most * factor))
  })
  return scaled.join("")
}
