import { metadataList } from "#contracts/catalogue/metadata"
import { ALLERGENS, type FoodLabel } from "#contracts/labels/food-label"
import type { Keywords } from "#medusa/tables/product-labels"
import { type Aisle, aisleNamed, type Aisles, together } from "./aisles"
import { type Term, termsOf } from "./food-words"

/** All that a product says of itself. */
export interface Described {
  title: string
  subtitle: string | null
  metadata: Record<string, unknown>
  categoryIds: string[]
  keywords: Keywords
}

export interface Verdict {
  isFood: boolean
  /** For staff. It follows "because". */
  reason: string
}

const CLAUSES = /[,;:()[\]+&/|（），]|\s[-–—]\s|\b(?:with|and|in|plus)\b/i
const PACKAGING =
  /^(?:\d.*|x\d*|k?g|[mc]?l|[mc]m|inch|oz|pcs?|pieces?|pairs?|packs?|sets?|of|small|medium|large|black|white|red|blue|green|pink)$/
const NOVELTY =
  /^(?:chocolate|cand(?:y|ies)|gumm(?:y|ies)|sugar|marshmallow|lollipop|jelly|edible)s?$/
const ASSORTMENT = /\b(?:gift|hamper|bundle|set|kit)s?\b/i
const NEVER_A_SCENT = /^(?:drink|supplement|gumm(?:y|ie)|snack|biscuit|tea ?bag)s?$/

const food = (reason: string): Verdict => ({ isFood: true, reason })
const notFood = (reason: string): Verdict => ({ isFood: false, reason })
const named = ({ words }: Term): string => `its name has “${words.replace(/(?<![a-z]) /g, "")}”`

function aisleOf({ categoryIds, keywords }: Described, aisles: Aisles): Aisle {
  // Most types only set a VAT rate.
  const type = [aisleNamed(keywords.type ?? "")].filter((aisle) => aisle !== "unknown")
  const shelved = together([...categoryIds.map((id) => aisles[id] ?? "unknown"), ...type])
  // Tags are loose, as "beauty" on a drink or "tea" on a soap, so they never rule food out alone.
  const tags = keywords.tags.map((tag) => aisleNamed(tag))
  if (shelved === "notFood") return tags.includes("food") ? "mixed" : shelved
  if (shelved === "food" || shelved === "mixed") return shelved
  return tags.includes("notFood") ? "mixed" : "unknown"
}

/** A name's last noun says what it is, and the words before that only describe it. */
function byName(name: string, aisle: Aisle): Verdict | undefined {
  const clauses = name.split(CLAUSES).map((clause) => {
    const terms = termsOf(clause).filter(({ words }) => !PACKAGING.test(words))
    // A strainer for tea is a strainer.
    const use = terms.findIndex(
      ({ words }, at) => words === "for" && terms[at - 1]?.sign === "thing",
    )
    return use < 0 ? terms : terms.slice(0, use)
  })
  const terms = clauses.flat()
  const isEmpty = aisle === "notFood" || terms.some(({ sign }) => sign === "material")
  const isGoods = ({ sign }: Term): boolean =>
    sign === "toiletry" || sign === "thing" || (sign === "vessel" && isEmpty)
  const heads = clauses.flatMap(
    (clause) => clause.findLast((term) => term.sign === "food" || isGoods(term)) ?? [],
  )
  const [eaten, goods] = [heads.findLast(({ sign }) => sign === "food"), heads.findLast(isGoods)]
  const toiletry = terms.find(({ sign }) => sign === "toiletry")
  const isAmongGoods = aisle === "notFood" || aisle === "mixed"

  if (eaten && (ASSORTMENT.test(name) || NEVER_A_SCENT.test(eaten.words))) return food(named(eaten))
  const novelty = terms.find(({ words }) => NOVELTY.test(words))
  if (novelty && aisle !== "notFood" && !(toiletry && isAmongGoods)) return food(named(novelty))
  if (toiletry && (isAmongGoods || heads.at(-1)?.sign === "toiletry"))
    return notFood(named(toiletry))
  if (eaten) return food(named(eaten))
  const endings = [terms.at(-1), clauses[0]?.at(-1)]
  if (goods && (aisle === "notFood" || endings.includes(goods))) return notFood(named(goods))
  const doubt = terms.find(({ sign }) => sign === "doubt")
  return doubt && food(named(doubt))
}

/** In any doubt it is food, since nobody is warned about the rest. */
export function foodVerdict(product: Described, label: FoodLabel, aisles: Aisles): Verdict {
  if (label.isFood !== null) return { isFood: label.isFood, reason: "its label says so" }
  if (
    label.nutrition.length > 0 ||
    label.alcoholPercent !== null ||
    ALLERGENS.some((allergen) => label.allergens[allergen] !== "unknown")
  )
    return food("its label gives allergens, nutrition or alcohol")

  const aisle = aisleOf(product, aisles)
  if (aisle === "food") return food("its category or type holds food")
  const verdict = byName(product.title, aisle)
  if (verdict) return verdict
  // A subtitle may be a slogan, such as "For the wok", so alone it never rules food out.
  const native = byName(product.subtitle ?? "", aisle)
  if (native && (native.isFood || aisle !== "unknown")) return native
  if (aisle !== "notFood") return food("nothing shows that it is not")
  return metadataList(product.metadata, "ingredients").length > 0
    ? food("it has ingredients")
    : notFood("its category or type holds no food")
}
