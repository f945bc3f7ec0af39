import { CHILLED, FROZEN, plainText } from "./cold-words"
import type { Temperature } from "./temperature"

const SIGNS: [Temperature, RegExp][] = [
  ["frozen", new RegExp(`${FROZEN.source}|freezer|deep freeze`)],
  ["chilled", new RegExp(`${CHILLED.source}|refrigerat|fridge|chiller|^chill$|keep cold`)],
  ["ambient", /ambient|room temp|\b(?:cool|dry|cupboard)\b|常[温溫]|阴凉|陰涼|冷暗所|[실상]온/],
]

/** What follows one of these is advice for later, or for those who want it. */
const CONDITION =
  /\b(?:once|after|when|if|upon)\b|\b(?:opened|defrosted|thawed|leftover|unused)|[开開][封启啟袋瓶盖蓋栓]?[后後]|解[冻凍]|개봉/
const ASIDE =
  /\b(?:not|never|no|non|don['’]?t|avoid|suitable|can be|may be|previously|serve[ds]?|serving|enjoy(?:ed)?|drunk|(?:cook|made) from|to freeze)\b|[勿不无無]|避免/
// "Keep refrigerated once opened use within 2 days" has lost its full stop.
const SENTENCES = /\.(?!\d)|[;!\n。]|(?<=keep refrigerated) (?=once opened,? (?:use|consume|eat))/
const CLAUSES = /[,:(]| - (?!\d)|\b(?:and|but)\b(?! [-+]?\d)/
// The dash of "10°C - 18°C" is no minus sign.
const DEGREES =
  /(?:(?<![\d°]c? ?)(-|minus|零下) ?)?(\d+(?:\.\d+)?) ?(?:[°ºo˚] ?([cf])\b|°|degrees?(?: (f))?|c\b|度)/g

export function temperatureAt(celsius: number): Temperature {
  if (celsius <= -5) return "frozen"
  // Japanese labels ask for 10°C or below.
  return celsius <= 10 ? "chilled" : "ambient"
}

/** By the warmest that it allows. */
function byDegrees(clause: string): Temperature | undefined {
  const degrees = [...clause.matchAll(DEGREES)].map(([, minus, figure, unit, spelt]) => {
    const number = Number(figure) * (minus ? -1 : 1)
    return (unit ?? spelt) === "f" ? (number - 32) / 1.8 : number
  })
  return degrees.length > 0 ? temperatureAt(Math.max(...degrees)) : undefined
}

function byClause(clause: string): Temperature | undefined {
  const isAside = ASIDE.test(clause)
  // "Do not store above 5°C" gives a ceiling, and "store above 5°C" none.
  const degrees = isAside === /\b(?:above|over|exceed)|超[过過]/.test(clause) && byDegrees(clause)
  if (degrees || isAside) return degrees || undefined
  const places = SIGNS.map(([temperature, sign]) => ({ temperature, at: clause.search(sign) }))
  return places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.temperature
}

/** How a label says to keep the unopened pack, in the order that it says so. */
export function temperaturesAskedBy(instruction: string): Temperature[] {
  const text = plainText(instruction).replace(/before (?:and|&|or) after opening/g, "")
  return text.split(SENTENCES).flatMap((sentence) => {
    const clauses = sentence.split(CLAUSES).map((clause) => clause.trim())
    const later = clauses.findIndex((clause) => CONDITION.test(clause))
    return clauses.slice(0, later < 0 ? undefined : later).flatMap((one) => byClause(one) ?? [])
  })
}
