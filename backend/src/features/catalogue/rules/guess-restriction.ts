import { plainText } from "#contracts/catalogue/cold-words"
import * as words from "./age-words"

/** What a category holds, going by its name and its parents'. `someAlcohol` is such as "Beer & Soft Drinks", and `drinks` does not say which. */
export type RestrictedAisle =
  "alcohol" | "someAlcohol" | "drinks" | "alcoholFree" | "knives" | "adults" | null

export interface RestrictionClues {
  /** Its name and its native name. */
  names: string[]
  sizes: string[]
  brands: string[]
  description: string
  /** What its label says, if anything. */
  alcoholPercent: number | null
  /** One for each of its categories. */
  aisles: RestrictedAisle[]
  type: string | null
  tags: string[]
}

// The Licensing Act 2003, section 191.
const ALCOHOL_ABOVE = 0.5
const CATEGORY_PARTS = /[&/,+|、・]|\b(?:and|or)\b|[与與和及]/
const MAX_TEXT_LENGTH = 3000
/** What follows these in a description is what the product goes with, or is likened to. */
const END_OF_SUBJECT =
  /[.;!。\n]|\b(?:with|for|in|to|as|like|than|instead|of|from|or|mix\w*|add|pair\w*|no|not)\b/

function tidy(text: string): string {
  const plain = plainText(text.slice(0, MAX_TEXT_LENGTH)).replaceAll("’", "'")
  return plain
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
}

/** What follows the last match. A name's last noun says what it is: wine vinegar is no wine. */
function after(pattern: RegExp, text: string): string | undefined {
  let rest: string | undefined
  for (let found = pattern.exec(text); found; found = pattern.exec(rest))
    rest = (rest ?? text).slice(found.index + found[0].length)
  return rest
}

/** Whether it names one of `others`, and no drink after that. */
function endsIn(others: RegExp, name: string): boolean {
  const rest = after(others, name)
  return rest !== undefined && !words.DRINK.test(rest) && !words.PERHAPS_DRINK.test(rest)
}

function isOtherGoods(name: string): boolean {
  return endsIn(words.NOT_LIQUOR, name) || endsIn(words.BARWARE, name)
}

function namesKnife(name: string): boolean {
  const rest = after(words.KNIFE, name)
  if (rest === undefined || /刀[架座套石器]/.test(name)) return false
  const [clause = ""] = rest.split(/\b(?:with|and|in|plus)\b|[&+,(]/)
  const isPurpose = /\bfor\b/.test(name.slice(0, name.length - rest.length))
  const isCare = words.KNIFE_CARE.test(rest.includes(" set") ? clause.replace("block", "") : clause)
  return !isCare && !(isPurpose && words.KNIFE_CARE.test(name))
}

function isAdultGoods(whole: string[], sizes: string[]): boolean {
  const all = [...whole, ...sizes.map(tidy)].join("\n")
  const isMeasured = words.BY_WEIGHT.test(all) || words.BY_VOLUME.test(all)
  const kinds = isMeasured ? [words.ADULT_GOODS] : [words.ADULT_GOODS, words.COUNTED_ADULT_GOODS]
  const isNamed = (kind: RegExp, name: string): boolean => {
    const [clause] = after(kind, name)?.split(/\b(?:with|for)\b|[,(]| - /) ?? []
    const others = [words.AS_FLAVOUR, words.NOT_ADULT_GOODS, words.FOOD]
    return clause !== undefined && !others.some((other) => other.test(clause))
  }
  return whole
    .map((name) => name.replace(words.ADULT_LOOKALIKES, "~"))
    .some(
      (name) => words.FLAVOURED_ADULT_GOODS.test(name) || kinds.some((kind) => isNamed(kind, name)),
    )
}

function aisleNamed(name: string): RestrictedAisle | "other" {
  const text = tidy(name)
  if (words.FOR_ADULTS.test(text)) return "adults"
  if (/\blow\b/.test(text) && words.ALCOHOL_AISLE.test(text)) return "someAlcohol"
  if (words.ALCOHOL_FREE.test(text)) return "alcoholFree"
  const parts = text.split(CATEGORY_PARTS).flatMap((part) => part.trim() || [])
  if (parts.length > 0 && parts.every((part) => words.ADULTS_AISLE.test(part))) return "adults"
  const kinds = parts.map((whole) => {
    const part = whole.replace(words.LOOKALIKES, "~")
    if (namesKnife(part)) return "knives"
    if (isOtherGoods(part) || [words.FOOD, words.SOFT_DRINK].some((kind) => endsIn(kind, part)))
      return "other"
    const signs = [words.DRINK, words.PERHAPS_DRINK, words.ALCOHOL_AISLE]
    return signs.some((sign) => sign.test(part)) ? "alcohol" : null
  })
  const [first = null] = kinds
  if (kinds.every((kind) => kind === first)) return first
  // Under "Knives & Sharpeners", whatever is not named as the one is the other.
  const isForKnives = (part: string, at: number): boolean =>
    kinds[at] === "knives" || words.KNIFE_CARE.test(part) || /^(?:scissors|shears)$/.test(part)
  if (kinds.includes("knives") && parts.every(isForKnives)) return "knives"
  return kinds.includes("alcohol") ? "someAlcohol" : null
}

/** `path` is a category's name, after those of its parents. Glassware under Wine is glassware. */
export function restrictedAisleOf(path: string[]): RestrictedAisle {
  const said = path.map(aisleNamed).reverse()
  if (said.includes("alcoholFree")) return "alcoholFree"
  const [nearest = null, ...above] = said.filter(Boolean)
  // Rosé & Sparkling Wine under Alcohol is all alcohol, as is Fruit Tea under Soju.
  if (nearest === "someAlcohol" && above[0] === "alcohol") return "alcohol"
  if (nearest === null)
    return path.some((name) => words.DRINKS_AISLE.test(tidy(name))) ? "drinks" : null
  return nearest === "other" ? (above.includes("alcohol") ? "someAlcohol" : null) : nearest
}

function figureIn(pattern: RegExp, text: string): number | null {
  const figure = pattern.exec(text)?.slice(1).find(Boolean)
  return figure ? Number(figure.replace(",", ".")) : null
}

/** For a drink whose name and category do not say what it is, as "Leo 330ml" under Drinks. */
function showsAlcohol(clues: RestrictionClues, names: string[], percent: number | null): boolean {
  const description = tidy(clues.description)
  const strength = figureIn(words.STRENGTH, description)
  if (strength !== null) return strength > ALCOHOL_ABOVE
  const name = names.join("\n")
  if (name.includes("~") || words.NOT_BREWED.test(name) || words.ALCOHOL_FREE.test(description))
    return false
  const isFruity = words.FRUIT.test(name)
  // "Lychee 25%" is of juice, and "Peach 3%" is not.
  if (percent !== null) return percent < 70 && !(isFruity && percent >= 10 && percent % 5 === 0)
  const [subject = ""] = description.replace(words.LOOKALIKES, "~").split(END_OF_SUBJECT)
  const rest = after(words.DRINK, subject)
  if (rest !== undefined && !words.AS_FLAVOUR.test(rest) && !words.NOT_BREWED.test(rest))
    return !isOtherGoods(subject)
  const brands = clues.brands.map((brand) => tidy(brand).replace(words.LOOKALIKES, "~"))
  if (brands.some((brand) => after(words.DRINK, brand) === "")) return true
  if (isFruity) return false
  const label = [name, ...brands, ...clues.sizes.map(tidy)].join("\n")
  if (words.LIQUOR_SIZE.test(label) && !words.SOFT_IN_LIQUOR_SIZE.test(label)) return true
  return [name, ...brands].some((text) => words.BREWERS.test(text) && !words.NOT_BREWED.test(text))
}

function isAlcohol(clues: RestrictionClues, whole: string[], aisles: RestrictedAisle[]): boolean {
  const names = whole.map((name) =>
    name.replace(words.PACKAGING, " ").replace(words.LOOKALIKES, "~"),
  )
  const all = [...whole, ...clues.sizes.map(tidy)].join("\n")
  const strength = clues.alcoholPercent ?? figureIn(words.STRENGTH, all)
  if (strength !== null)
    return strength > ALCOHOL_ABOVE && !names.some((name) => endsIn(words.NOT_LIQUOR, name))
  // One size may be alcohol-free and the next not.
  if (whole.some((name) => words.ALCOHOL_FREE.test(name)) || names.some(isOtherGoods)) return false
  if (aisles.includes("alcoholFree") && !aisles.includes("alcohol")) return false

  const isLiquid = words.BY_VOLUME.test(all)
  const mayBeFood = !isLiquid && (words.BY_WEIGHT.test(all) || !aisles.includes("alcohol"))
  if (mayBeFood && names.some((name) => endsIn(words.FOOD, name))) return false
  const isShelved = aisles.includes("alcohol") || aisles.includes("someAlcohol")
  const percent = figureIn(words.PERCENTAGE, all)
  const named = (drink: RegExp): boolean =>
    names.some((name) => {
      const rest = after(drink, name.replace(isLiquid ? /\bfor\b.*/ : /\b(?:in|for)\b.*/, ""))
      return rest !== undefined && !words.AS_FLAVOUR.test(rest)
    })
  // Drinks are sold by volume, though some rice wines give their weight.
  const mayBeDrink =
    isShelved ||
    isLiquid ||
    !words.BY_WEIGHT.test(all) ||
    /酒|(?:cooking|rice) wine|makgeolli/.test(all)
  if ((mayBeDrink && named(words.DRINK)) || ((isShelved || isLiquid) && named(words.PERHAPS_DRINK)))
    return percent === null || percent === 0 || percent > ALCOHOL_ABOVE

  const isSoft = names.some((name) => name.includes("~") || words.SOFT_DRINK.test(name))
  if (percent !== null && percent <= ALCOHOL_ABOVE) return false
  if (percent !== null && /beer|\bale\b/.test(all)) return true
  if (percent !== null && percent >= 35 && percent <= 65 && /\b70 ?cl\b/.test(all) && !isSoft)
    return true
  if (aisles.includes("alcohol")) return !isSoft || (percent !== null && percent < 15)
  const isDrink =
    isShelved || aisles.includes("drinks")
      ? isLiquid || !words.BY_WEIGHT.test(all)
      : words.BOTTLE_SIZE.test(all) && clues.aisles.length === 0
  // A mixer's description gives the strength of what it is mixed with.
  const isMixer = names.some((name) => words.SOFT_DRINK.test(name))
  if (isDrink && !isMixer && showsAlcohol(clues, names, percent)) return true
  if (isSoft) return false
  // Tags are loose, as "wine" on a cheese.
  const isTagged = (tag: string): boolean =>
    aisleNamed(tag) === "alcohol" &&
    !/contains|pair/i.test(tag) &&
    (isLiquid || /^alcohol/i.test(tag))
  return (isShelved && isLiquid && percent !== null && percent < 20) || clues.tags.some(isTagged)
}

function isKnife(whole: string[], aisles: RestrictedAisle[], tags: string[]): boolean {
  const names = whole.map((name) => name.replace(words.LOOKALIKES, "~"))
  // In Chinese a safety razor is a knife too.
  if (names.some((name) => words.BY_VOLUME.test(name) || /\brazors?\b/.test(name))) return false
  // Knife is also a brand of groceries.
  const isGrocery = (name: string): boolean =>
    name.startsWith("knife ") && words.BY_WEIGHT.test(name)
  if (names.some((name) => namesKnife(name) && !isGrocery(name))) return true
  const isShelved = aisles.includes("knives") || tags.some((tag) => /^kni(?:fe|ves)$/i.test(tag))
  return isShelved && !names.some((name) => name.includes("~") || words.KNIFE_CARE.test(name))
}

/** Whether a product needs an age check while nobody has said: it is alcohol, a blade, tobacco or the like, or is shelved or tagged as for adults. */
export function guessRestriction(clues: RestrictionClues): boolean {
  const names = clues.names.filter(Boolean).map(tidy)
  const aisles = [...clues.aisles, clues.type ? restrictedAisleOf([clues.type]) : null]
  return (
    aisles.includes("adults") ||
    clues.tags.some((tag) => words.FOR_ADULTS.test(tidy(tag))) ||
    isAlcohol(clues, names, aisles) ||
    isKnife(names, aisles, clues.tags) ||
    isAdultGoods(names, clues.sizes)
  )
}
