import type { ProductFacts } from "#contracts/catalogue/facts"
import { temperatureAt, temperaturesAskedBy } from "#contracts/catalogue/storage-instruction"
import { byWord, readYesNo } from "./cell-values"
import type { Row } from "./row"
import { quoted, Unreadable } from "./unreadable"

type Stated = ProductFacts["temperature"]

const MAX_LENGTH = 500
const USE = "Use ambient, chilled or frozen, or degrees such as -18°C."
// A cupboard is cool, and so is a fridge.
const UNCLEAR = /^(?:keep )?cool$|dry ice/i
const BARE_FIGURES = /^[-−–+]?\d+(?:[.,]\d+)?(?: ?(?:[-–~]|to) ?[-−–+]?\d+(?:[.,]\d+)?)?$/

/** A till's 1, 2 and 3 are codes, so a bare number needs a heading in °C, or to be far below zero. */
function readFigures(text: string, heading: string): Stated {
  const figure = Number(text.replace(/[−–]/, "-"))
  if (/[°º( ]c\b|℃|celsius/i.test(heading))
    return temperaturesAskedBy(`${text.replaceAll(",", ".")}°C`)[0] ?? ""
  if (figure <= -10) return temperatureAt(figure)
  throw new Unreadable(`${quoted(text)} has no unit. ${USE}`)
}

function readPhrase(text: string): Stated {
  const asked =
    text.length > MAX_LENGTH || UNCLEAR.test(text)
      ? []
      : text.split(/\/|&|\bor\b/i).flatMap(temperaturesAskedBy)
  const [first, second] = new Set(asked)
  if (!first) throw new Unreadable(`${quoted(text)} is not a temperature. ${USE}`)
  if (second) throw new Unreadable(`${quoted(text)} says both ${first} and ${second}. Give one.`)
  return first
}

function readCells(row: Row, words: Map<string, Stated>): Stated | undefined {
  const heading = row.sheet.columns.temperature?.heading ?? ""
  const parse = (text: string): Stated =>
    words.get(text.normalize("NFKC").toLowerCase()) ??
    (BARE_FIGURES.test(text) ? readFigures(text, heading) : readPhrase(text))
  const stated = row.read("temperature", parse, "" as const)
  const [isFrozen, isChilled] = [row.read("isFrozen", readYesNo), row.read("isChilled", readYesNo)]
  const ticked = [isFrozen && "frozen", isChilled && "chilled"].filter(Boolean) as Stated[]
  const [first, second] = new Set([stated, ...ticked].filter(Boolean))
  if (second)
    row.refuse(isChilled ? "isChilled" : "isFrozen", `The row says both ${first} and ${second}.`)
  return first ?? (isFrozen === false && isChilled === false ? "ambient" : stated)
}

/** Reads a Temperature column, and yes-or-no columns headed Frozen and Chilled. */
export function temperatureReader(choices: [string, string][]): (row: Row) => Stated | undefined {
  const words = byWord(choices as [Stated, string][])
  return (row) => readCells(row, words)
}
