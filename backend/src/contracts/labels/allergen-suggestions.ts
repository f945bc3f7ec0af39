import { CHEESES, LOOKALIKES, MADE_OF_ANYTHING, NAMES, OFTEN_IN, PLANTS } from "./allergen-words"
import type { Allergen } from "./food-label"
import { plainWords } from "./plain-words"

/** `often` is a guess from how such an ingredient is usually made. `trace` follows "may contain". */
type Evidence = "named" | "trace" | "often"

interface Mention {
  allergen: Allergen
  evidence: Evidence
  start: number
  end: number
}

export interface AllergenSuggestion {
  allergen: Allergen
  evidence: Evidence
  words: string[]
}

function anyOf(list: string): string {
  const phrases = list.split(",").map((phrase) =>
    phrase
      .trim()
      .replaceAll(" ", "[ -]")
      .replace(/^e(\d+)$/, "e[ -]?$1(?!\\d| ?k[jc])"),
  )
  return `(?:${phrases.sort((a, b) => b.length - a.length).join("|")})(?:e?s)?`
}

function whole(pattern: string): RegExp {
  return new RegExp(`(?<![a-z])(?:${pattern})(?![a-z])`, "g")
}

function rules(
  lists: Partial<Record<Allergen, string>>,
  evidence: Evidence,
): { allergen: Allergen; evidence: Evidence; pattern: RegExp }[] {
  return Object.entries(lists).map(([allergen, list]) => ({
    allergen: allergen as Allergen,
    evidence,
    pattern: whole(anyOf(list)),
  }))
}

const RULES = [...rules(NAMES, "named"), ...rules(OFTEN_IN, "often")]
const NAME = anyOf(Object.values(NAMES).join())
const IMITATED = anyOf(`butter, cream, milk, yoghurt, yogurt, ${CHEESES}`)
const HARMLESS = [
  anyOf(LOOKALIKES),
  `(?=${anyOf(MADE_OF_ANYTHING)})(?<=\\b${anyOf(PLANTS)}[ -])${anyOf(MADE_OF_ANYTHING)}`,
  `${NAME}(?:-? (?:and|&) ${NAME})?[ -]free(?![ -]range)`,
  // A comma may start the next ingredient, so a denial is never read past one.
  `(?:free from|free of|without|no|non)[ -](?:added )?${NAME}(?: (?:and|or) ${NAME})*`,
  "(?<=vegan |vegetarian )(?:oyster|fish)(?= sauce)",
  `(?<=vegan |plant[ -]based |dairy[ -]free )${IMITATED}(?: ${anyOf(CHEESES)})?`,
  "(?<=vegan |egg-free )mayo(?:nnaise)?",
].map(whole)
const TRACES = /\b(?:may (?:also )?contain|traces? of|(?:made|packed|produced) in a)\b[^.)\]\n]*/gi
const SAID_GLUTEN_FREE = /gluten[ -]free [^,;()\n]*$/i

function blankOut(text: string): string {
  const letters = text.split("")
  for (const { 0: found, index } of HARMLESS.flatMap((pattern) => [...text.matchAll(pattern)])) {
    letters.fill("#", index, index + found.length)
  }
  return letters.join("")
}

function mentionsIn(original: string, sought = RULES): Mention[] {
  const { text, spans } = plainWords(original)
  const plain = blankOut(text)
  const traces = [...text.matchAll(TRACES)]
  return sought.flatMap(({ allergen, evidence, pattern }) =>
    [...plain.matchAll(pattern)].flatMap(({ 0: found, index: start }): Mention[] => {
      const isGuessAtGluten = allergen === "gluten" && evidence === "often"
      if (isGuessAtGluten && SAID_GLUTEN_FREE.test(text.slice(0, start))) return []
      const isTrace = traces.some(
        ({ 0: clause, index }) => start > index && start < index + clause.length,
      )
      const [first, last] = [spans[start], spans[start + found.length - 1]]
      if (!first || !last) return []
      return [
        { allergen, evidence: isTrace ? "trace" : evidence, start: first.start, end: last.end },
      ]
    }),
  )
}

/** The allergens that the words point to, with the strongest evidence for each. English only. */
export function suggestAllergens(ingredients: string): AllergenSuggestion[] {
  const mentions = mentionsIn(ingredients)
  const suggestions = new Map<Allergen, AllergenSuggestion>()
  for (const wanted of ["named", "trace", "often"]) {
    for (const { allergen, evidence, start, end } of mentions) {
      if (evidence !== wanted) continue
      const suggestion = suggestions.get(allergen) ?? { allergen, evidence, words: [] }
      const word = ingredients.slice(start, end).toLowerCase()
      if (suggestion.evidence === evidence && !suggestion.words.includes(word)) {
        suggestion.words.push(word)
      }
      suggestions.set(allergen, suggestion)
    }
  }
  return [...suggestions.values()]
}

/** Puts ** around the words that name a confirmed allergen, and keeps any that staff typed. */
export function emphasise(ingredient: string, confirmed: Allergen[]): string {
  const sought = RULES.filter(
    ({ allergen, evidence }) => evidence === "named" && confirmed.includes(allergen),
  )
  if (sought.length === 0) return ingredient
  const marked = (text: string): string => {
    const bold = text.split("").map(() => false)
    for (const { evidence, start, end } of mentionsIn(text, sought)) {
      if (evidence === "named") bold.fill(true, start, end)
    }
    const marks = (at: number): string => (Boolean(bold[at]) === Boolean(bold[at - 1]) ? "" : "**")
    return bold.map((_, at) => marks(at) + text.charAt(at)).join("") + marks(text.length)
  }
  return ingredient
    .split("**")
    .map((piece, position) => (position % 2 ? piece : marked(piece)))
    .join("**")
}
