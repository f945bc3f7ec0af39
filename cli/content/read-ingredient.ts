import type { IngredientEntry } from "../../backend/src/contracts/recipes/recipe-source"

/** "2 tbsp light soy sauce | handle", where the handle is optional and others may follow, or "For the sauce:". */
export function readIngredient(written: string): IngredientEntry {
  const [text = "", ...rest] = written.split("|").map((part) => part.trim())
  const [product = null, ...alternatives] = rest
    .join("|")
    .split(",")
    .map((id) => id.trim())
    .filter(Boolean)
  if (alternatives.length > 0) return { text, product, alternatives }
  return !product && text.endsWith(":") ? { heading: text.slice(0, -1).trim() } : { text, product }
}
