import type { CategoryRow } from "./category-form"
import * as words from "./cold-words"
import { temperaturesAskedBy } from "./storage-instruction"
import type { Temperature } from "./temperature"

/** What a category holds, going by its name and its parents'. `cold` is chilled, frozen or both. */
export type Shelf =
  "frozen" | "chilled" | "cold" | "usuallyFrozen" | "usuallyChilled" | "keeps" | "unknown"

/** By category id. */
export type Shelves = Record<string, Shelf>

/** What a product says of how it is kept, outside the fields of its form. */
export interface OtherClues {
  /** Its label's storage instruction. */
  storage: string
  /** What its label says, if anything. */
  isFood: boolean | null
  type: string | null
  tags: string[]
}

export interface TemperatureClues extends OtherClues {
  name: string
  nativeName: string
  sizes: string[]
  /** One for each of its categories. */
  shelves: Shelf[]
}

export interface TemperatureGuess {
  temperature: Temperature
  /** Null when nothing shows that it is cold. */
  from: "label" | "name" | "category" | "type" | "tags" | null
}

const CATEGORY_PARTS = /[&/,+|、()]|\b(?:and|or)\b/
const NAME_CLAUSES = /[,;:()[\]/|]| - |\b(?:with|in|for)\b/
const PURPOSE = /\bfor\b.*/
const AMOUNTS = /(?<![a-z])x? ?\d\S*(?: (?:k?g|gm|m?l|lt|lbs?|oz|pcs?|x)\b)?/g

function tidy(text: string): string {
  return words.plainText(text).replace(words.FALSE_FRIENDS, " ")
}

function split(text: string, marks: RegExp): string[] {
  return text.split(marks).flatMap((part) => part.trim() || [])
}

function shelfNamed(name: string): Shelf {
  const parts = split(tidy(name), CATEGORY_PARTS).filter((part) => !words.THING.test(part))
  const has = (...signs: RegExp[]): boolean =>
    parts.some((part) => signs.some((sign) => sign.test(part)))
  const isFrozen = has(words.FROZEN, words.FREEZER)
  const isChilled = has(words.CHILLED, words.FRIDGE) || (isFrozen && has(/^fresh /))
  // In "Dried & Frozen Seafood" only a product's own name can tell.
  const isMixed = parts.some((part) => words.KEEPS.test(part) && /^\S+$/.test(part))
  if (isMixed && (isFrozen || isChilled)) return isFrozen ? "usuallyFrozen" : "usuallyChilled"
  if (isFrozen) return isChilled ? "cold" : "frozen"
  if (isChilled) return "chilled"

  const kinds = [words.USUALLY_FROZEN, words.USUALLY_CHILLED, words.CHILLED_AISLE]
  const fresh = parts.filter((part) => kinds.some((kind) => kind.test(part)))
  // All of "Tinned Fish & Meat" keeps, but not all of "Tofu & Dried Bean Curd".
  if (has(words.KEEPS))
    return fresh.length > 0 && !words.KEEPS.test(parts[0] ?? "") ? "unknown" : "keeps"
  if (fresh.some((part) => part.startsWith("fresh "))) return "chilled"
  // "Meat, Seafood & Eggs" is cold, but not "Fruit & Nuts".
  if (fresh.length * 2 <= parts.filter((part) => !/^eggs?$/.test(part)).length) return "unknown"
  return has(words.USUALLY_FROZEN) ? "usuallyFrozen" : "usuallyChilled"
}

/** `path` is a category's name, after those of its parents. */
export function shelfOf(path: string[]): Shelf {
  const said = path.map(shelfNamed).reverse()
  const plain = said.find((shelf) => ["frozen", "chilled", "cold"].includes(shelf))
  const usual = said.find((shelf) => shelf.startsWith("usually"))
  if (plain === "cold" && usual) return usual === "usuallyFrozen" ? "frozen" : "cold"
  // Fish under Tins is tinned, and so are Tins under Fish.
  return plain ?? (said.includes("keeps") ? "keeps" : (usual ?? "unknown"))
}

export function shelvesOf(categories: Pick<CategoryRow, "id" | "fullName">[]): Shelves {
  return Object.fromEntries(
    categories.map(({ id, fullName }) => [id, shelfOf(fullName.split(" › "))]),
  )
}

function kindNamed(names: string[]): Temperature | undefined {
  const clauses = names.flatMap((name) =>
    split(name.replace(PURPOSE, "").replace(AMOUNTS, ","), NAME_CLAUSES),
  )
  const isKind = (kind: RegExp): boolean => clauses.some((clause) => kind.test(clause))
  if (isKind(words.USUALLY_FROZEN)) return names.some(isFresh) ? "chilled" : "frozen"
  return isKind(words.USUALLY_CHILLED) ? "chilled" : undefined
}

function isFresh(name: string): boolean {
  return /\bfresh\b/.test(name)
}

/**
 * For a product whose temperature is not set. Its label comes first, then a plain word such as
 * "frozen", and last the kind of food that it is, unless anything shows that it keeps.
 */
export function guessTemperature(clues: TemperatureClues): TemperatureGuess {
  const [asked] = temperaturesAskedBy(clues.storage)
  if (asked) return { temperature: asked, from: "label" }
  const names = [clues.name, clues.nativeName].map(tidy)
  const [head = ""] = split(tidy(clues.name).replace(AMOUNTS, ","), NAME_CLAUSES)
  if (clues.isFood === false || words.THING.test(head))
    return { temperature: "ambient", from: null }

  const worded = [...names, ...clues.sizes.map(tidy)].join("\n")
  if (words.FROZEN.test(worded)) return { temperature: "frozen", from: "name" }
  if (words.CHILLED.test(worded)) return { temperature: "chilled", from: "name" }

  const shelved: [TemperatureGuess["from"], Shelf[]][] = [
    ["category", clues.shelves],
    ["type", [shelfNamed(clues.type ?? "")]],
  ]
  const sourceOf = (shelf: Shelf, among = shelved): TemperatureGuess["from"] | undefined =>
    among.find(([, shelves]) => shelves.includes(shelf))?.[0]
  const kind = kindNamed(names)
  // Tags are loose, as "beef" on noodles or "fresh" on mints, so only a plain word counts.
  const tags = clues.tags.filter((tag) => !isFresh(tidy(tag))).map(shelfNamed)
  for (const shelf of ["frozen", "chilled", "cold"] as const) {
    const from = sourceOf(shelf, [...shelved, ["tags", tags]])
    if (from) return { temperature: shelf === "cold" ? (kind ?? "frozen") : shelf, from }
  }

  // Green tea ice cream is not tea, but ramen with kimchi is ramen.
  const keeps = kindNamed([head]) ? words.PRESERVED : words.KEEPS
  if (!keeps.test(worded) && !sourceOf("keeps")) {
    if (kind) return { temperature: kind, from: "name" }
    const [frozen, chilled] = [sourceOf("usuallyFrozen"), sourceOf("usuallyChilled")]
    if (frozen) return { temperature: "frozen", from: frozen }
    if (chilled) return { temperature: "chilled", from: chilled }
  }
  return { temperature: "ambient", from: null }
}

/** Such as "frozen, from its category". */
export function describeGuess({ temperature, from }: TemperatureGuess): string {
  return from ? `${temperature}, from its ${from}` : "ambient, no sign of cold"
}
