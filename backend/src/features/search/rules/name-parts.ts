import { withoutMeasures } from "./measures"
import { toTexts } from "./words"

/** A name's words, without its measures. */
export interface NameParts {
  /** The words that say what the thing is. */
  subject: string[]
  /** The clauses that only add to that: "Rice (Thai)", "Tuna in Oil", "Wafers - Peanut". */
  asides: string[][]
}

const BRACKETED = /[([【][^)\]】]*[)\]】]?/g
const ASIDE =
  /[,:;|]|\s[-–—]|[-–—]\s|(?<=\p{sc=Han})[-–—]|(?<!\d)\s(?:in|with|without|for|w\/)\s(?!\d\b|one\b)|\s(?:with|vị)\s|รส/iu

export function partsOf(name: string): NameParts {
  const text = withoutMeasures(name)
  const clauses = [...text.replace(BRACKETED, " ").split(ASIDE), ...(text.match(BRACKETED) ?? [])]
  const [subject = [], ...asides] = clauses.map(toTexts).filter((words) => words.length > 0)
  return { subject, asides }
}
