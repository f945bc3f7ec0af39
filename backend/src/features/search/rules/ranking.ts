import { broaderName } from "./asked-things"
import { type Attempt, firmResults } from "./attempt"
import type { Corpus } from "./corpus"
import { wordSetOf } from "./coverage"
import { THING_WEIGHT } from "./identify"
import { singularAndPlural } from "./plurals"
import { PLAIN_WORDS } from "./read-name"
import type { Thing } from "./vocabulary"

/** Each is more than everything below it can add up to. */
const WHOLE_NAME_BONUS = 10_000
const FITTING_BONUS = 5000
const HEAD_WORD_BONUS = 8
/** After this, a word that ends the query no longer says what is wanted: "tuna in oil". */
const ASIDE_WORDS = new Set(["in", "with", "for"])

/** By slot, how surely each document is any of the things. */
function certaintiesOf(things: Thing[], { identities, slotCount }: Corpus): Uint8Array {
  const weights = new Uint8Array(slotCount)
  for (const term of things.flatMap(({ id }) => identities.get(id) ?? [])) {
    term.slots.forEach((slot, index) => {
      weights[slot] = Math.max(weights[slot] ?? 0, term.weights[index] ?? 0)
    })
  }
  return weights
}

/** Rice flour under "Rice flour / Glutinous rice flour" is no more glutinous for that. */
function onlyShelvedWith(things: Thing[], corpus: Corpus): Set<number> {
  return new Set(
    things
      .flatMap(({ id }) => corpus.things.get(id) ?? [])
      .flatMap(({ slots, weights }) =>
        slots.filter((_, index) => weights[index] === THING_WEIGHT.shelvedWith),
      ),
  )
}

/** The results that are what was asked for, with how surely. */
function fittingOf(
  attempt: Attempt,
  corpus: Corpus,
): { slots: number[]; certainties?: Uint8Array } {
  const { words, asked, required } = attempt
  const firm = firmResults(attempt)
  const aside = words.findIndex(({ text }, index) => index > 0 && ASIDE_WORDS.has(text))
  const wanted = asked.filter(
    ({ isSure, wordSet }) => isSure && (aside < 0 || wordSet < 1 << aside),
  )
  // The last is likeliest, but a list may say "noodles chicken".
  for (const { things: named } of wanted.toReversed()) {
    const neighbours = onlyShelvedWith(named, corpus)
    for (const things of [named, named.flatMap((thing) => broaderName(thing) ?? [])]) {
      const certainties = certaintiesOf(things, corpus)
      const slots = firm.filter((slot) => certainties[slot] && !neighbours.has(slot))
      if (slots.length > 0) return { slots, certainties }
    }
  }
  // Honey crisps are no answer to "honey" or "organic honey", but they are to "honey butter".
  const telling = required & wordSetOf(words, ({ text }) => !PLAIN_WORDS.has(text))
  if (wanted.some(({ wordSet }) => (telling & ~wordSet) === 0)) return { slots: [] }
  // The vocabulary cannot say, so go by the word that each name ends in.
  const headed = new Set(
    singularAndPlural(words.at(-1)?.text ?? "").flatMap((form) => corpus.slotsWithHeadWord(form)),
  )
  const slots = firm.filter((slot) => headed.has(slot))
  return { slots: slots.length > 0 ? slots : firm }
}

/** Orders an attempt's results, and counts how many of the first are what was asked for. */
export function rank(attempt: Attempt, corpus: Corpus): { ids: string[]; fitting: number } {
  const {
    results,
    words,
    coverage: { scores },
  } = attempt
  const reward = (slots: number[], bonus: (slot: number) => number): void => {
    for (const slot of slots) scores[slot] = (scores[slot] ?? 0) + bonus(slot)
  }
  const { slots, certainties } = fittingOf(attempt, corpus)
  reward(slots, (slot) => FITTING_BONUS + (certainties?.[slot] ?? 0))

  const texts = words.map(({ text }) => text)
  for (const [index, form] of singularAndPlural(texts.join("")).entries()) {
    // The name as typed comes just before its singular or plural, or the name with a size.
    reward(corpus.slotsNamed(form), () => (index === 0 ? 3 : 1) * WHOLE_NAME_BONUS)
    reward(corpus.slotsBarelyNamed(form), () => WHOLE_NAME_BONUS)
  }
  for (const form of singularAndPlural(texts.at(-1) ?? "")) {
    reward(corpus.slotsWithHeadWord(form), () => HEAD_WORD_BONUS)
  }
  return {
    ids: corpus.rank(results, scores),
    fitting: results.filter((slot) => (scores[slot] ?? 0) >= FITTING_BONUS).length,
  }
}
