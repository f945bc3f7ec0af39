import { type Allergen, ALLERGENS } from "#contracts/labels/food-label"

const NAMES: Record<Allergen, RegExp> = {
  celery: /^(celery|celeriac)$/,
  gluten: /^((cereals? containing |wheat )?gluten|wheat|barley|rye|oats?|spelt|kamut)$/,
  crustaceans: /^(crustaceans?|crustacea|prawns?|shrimps?|crabs?|lobsters?|crayfish)$/,
  eggs: /^eggs?$/,
  fish: /^(fish|anchov(y|ies)|bonito|tuna)$/,
  lupin: /^lupins?$/,
  milk: /^((cow'?s'? )?milk|dairy|lactose)$/,
  molluscs: /^(mollus[ck]s?|oysters?|squid|mussels?|clams?|scallops?|octopus)$/,
  mustard: /^mustard( seeds?)?$/,
  nuts: /^((tree ?|other |brazil |cashew |hazel|wal)?nuts?|(almond|cashew|pecan|pistachio|macadamia)s?)$/,
  peanuts: /^(pea|ground)nuts?$/,
  sesame: /^sesame( seeds?| oil)?$/,
  soya: /^soya?( ?beans?)?$/,
  sulphites: /^(sul(ph|f)ites?|sul(ph|f)ur dioxide|so2)$/,
}

/** Reads a declaration such as "Soya, wheat (gluten) and sesame". Other words are handed back. */
export function readAllergenList(text: string): { allergens: Allergen[]; unread: string[] } {
  const names = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^\s*contains:?/, "")
    .split(/[,;|/&.()[\]"\n]|\b(?:and|or)\b/)
    .map((name) => name.trim())
    .filter(Boolean)
  return {
    allergens: ALLERGENS.filter((allergen) => names.some((name) => NAMES[allergen].test(name))),
    unread: names.filter((name) => !ALLERGENS.some((allergen) => NAMES[allergen].test(name))),
  }
}
