import { isNative } from "./words"

/** The documents that hold something, by slot, and how much it counts in each. */
export interface Postings {
  slots: number[]
  weights: number[]
}

export interface Term extends Postings {
  /** A word, or a phrase with spaces between its words. */
  spaced: string
  /** The same without spaces. */
  text: string
}

const GRAM_LENGTH = 3
const START = "^"

/** An inverted index whose terms can be found by any fragment, as unspaced scripts need. */
export class Lexicon {
  private readonly terms = new Map<string, Term>()
  private readonly termsByGram = new Map<string, Term[]>()

  get(spaced: string): Term | undefined {
    return this.terms.get(spaced)
  }

  add(spaced: string, slot: number, weight: number): Term {
    const known = this.terms.get(spaced)
    if (known) {
      known.slots.push(slot)
      known.weights.push(weight)
      return known
    }
    const term = { spaced, text: spaced.replaceAll(" ", ""), slots: [slot], weights: [weight] }
    this.terms.set(spaced, term)
    for (const gram of gramsOfTerm(term)) {
      const terms = this.termsByGram.get(gram)
      if (terms) terms.push(term)
      else this.termsByGram.set(gram, [term])
    }
    return term
  }

  remove(term: Term, slot: number): void {
    const position = term.slots.indexOf(slot)
    term.slots.splice(position, 1)
    term.weights.splice(position, 1)
    if (term.slots.length > 0) return
    this.terms.delete(term.spaced)
    for (const gram of gramsOfTerm(term)) {
      const terms = this.termsByGram.get(gram) ?? []
      terms.splice(terms.indexOf(term), 1)
      if (terms.length === 0) this.termsByGram.delete(gram)
    }
  }

  startingWith(prefix: string): Term[] {
    const grams = prefix.length === 1 ? [START + prefix] : gramsOf(START + prefix)
    return this.withRarest(grams).filter((term) => term.text.startsWith(prefix))
  }

  /** Needs one native character, or three of any other kind. */
  containing(fragment: string): Term[] {
    return this.withRarest(gramsOf(fragment)).filter((term) => term.text.includes(fragment))
  }

  private withRarest(grams: string[]): Term[] {
    let rarest: Term[] | undefined
    for (const gram of grams) {
      const terms = this.termsByGram.get(gram)
      if (!terms) return []
      if (!rarest || terms.length < rarest.length) rarest = terms
    }
    return rarest ?? []
  }
}

function gramsOfTerm({ text }: Term): Set<string> {
  return new Set(gramsOf(START + text)).add(START + text.charAt(0))
}

/** Each native character, and each three other characters in a row. */
function gramsOf(text: string): string[] {
  const grams: string[] = []
  const hasNative = isNative(text)
  let end = 0
  let runLength = 0
  for (const character of text) {
    end += character.length
    if (hasNative && isNative(character)) {
      grams.push(character)
      runLength = 0
    } else if (++runLength >= GRAM_LENGTH) {
      grams.push(text.slice(end - GRAM_LENGTH, end))
    }
  }
  return grams
}
