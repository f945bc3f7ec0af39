import { type Sign, termsOf } from "./food-words"

/** What a category, type or tag holds, going by its name. `offer` could be put on anything. */
export type Aisle = "food" | "notFood" | "mixed" | "offer" | "unknown"

/** By category id. */
export type Aisles = Record<string, Aisle>

const AISLES: Partial<Record<Sign, Aisle>> = {
  food: "food",
  toiletry: "notFood",
  thing: "notFood",
  department: "notFood",
  mixed: "mixed",
  doubt: "mixed",
  offer: "offer",
}

/** What several say together. Any disagreement is doubt. */
export function together(aisles: Aisle[]): Aisle {
  const [first, ...others] = new Set(aisles.filter((aisle) => aisle !== "offer"))
  if (!first) return aisles.length > 0 ? "offer" : "unknown"
  if (others.length === 0) return first
  return aisles.includes("notFood") || aisles.includes("mixed") ? "mixed" : "food"
}

const FILLER = /^(?:products?|supplies|needs|items|goods|essentials|sets?|others?|more)$/

/** A part such as "Rice Cookers" goes by its last telling word. */
function aislesInPart(part: string): Aisle[] {
  const terms = termsOf(part).filter(({ words }) => !FILLER.test(words))
  const said = terms.map(({ sign }) => (sign && AISLES[sign]) ?? "unknown")
  if (terms.every(({ sign }) => sign === "vessel")) return []
  const last = said.findLast((aisle) => aisle !== "unknown" && aisle !== "offer")
  if (last !== "notFood") return [last ?? said.at(-1) ?? "unknown"]
  // "Tea Accessories" and "PET Bottles" may hold food after all.
  if (said.includes("food")) return ["mixed"]
  return said.at(-1) === "unknown" ? [last, "unknown"] : [last]
}

/** What a name leaves open, its parent settles. */
export function aisleNamed(name: string, parent: Aisle = "unknown"): Aisle {
  const parts = name.split(/[&/,+|、]|\band\b/i).flatMap(aislesInPart)
  const own = together(parent === "notFood" ? parts.filter((part) => part !== "unknown") : parts)
  if (parent === "unknown" || parent === "offer") return own
  if (own === "unknown" || own === "offer") return parent
  // Tea under Kitchenware may be teapots, and Decor under Cakes may be sprinkles.
  return own === parent || (own === "notFood" && parent === "mixed") ? own : "mixed"
}

export function aislesOf(
  categories: { id: string; parentId: string | null; name: string }[],
): Aisles {
  const aisles: Aisles = {}
  const children = new Map<string | null, typeof categories>()
  for (const category of categories)
    children.set(category.parentId, [...(children.get(category.parentId) ?? []), category])
  const descend = (parentId: string | null, parent: Aisle): void => {
    for (const { id, name } of children.get(parentId) ?? [])
      descend(id, (aisles[id] = aisleNamed(name, parent)))
  }
  descend(null, "unknown")
  return aisles
}
