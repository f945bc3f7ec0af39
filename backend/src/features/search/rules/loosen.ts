import { broaderName } from "./asked-things"
import { type Attempt, firmResults } from "./attempt"
import { mostWords } from "./most-words"
import { toWords, type Word } from "./words"

/** For a query that is one thing, which the shop lacks: 老抽 becomes "soy sauce". */
function broaderWords({ asked, required }: Attempt): Word[] | undefined {
  const whole = asked.find(({ wordSet, isSure }) => isSure && (required & ~wordSet) === 0)
  const [broader] = whole?.things.flatMap((thing) => broaderName(thing) ?? []) ?? []
  return broader && toWords(broader.id)
}

/** The thing that a query ends in, without the unknown brand before it. */
function lastThing({ asked, words }: Attempt): Word[] | undefined {
  const last = asked.find(({ wordSet, isSure }) => isSure && wordSet >= 1 << (words.length - 1))
  return last && words.filter((_, position) => last.wordSet & (1 << position))
}

/** Asks for less, if the words find nothing. Gives the same attempt back if that is no better. */
export function loosen(failed: Attempt, tryWords: (words: Word[]) => Attempt): Attempt {
  if (firmResults(failed).length > 0) return failed
  const ways = failed.results.length > 0 ? [broaderWords] : [broaderWords, mostWords, lastThing]
  for (const way of ways) {
    const words = way(failed)
    const looser = words && tryWords(words)
    if (looser && firmResults(looser).length > 0) return looser
  }
  return failed
}
