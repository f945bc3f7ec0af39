import type { FoundItem, ListChoice, MissingItem } from "#contracts/shopping-list/list"
import {
  alternativesTo,
  cardShowing,
  type CatalogueIndex,
  categoriesOf,
  type ListedEntry,
  type Selection,
  takeSize,
} from "#features/catalogue"
import { toTexts } from "#features/search"
import { namedWithNumber, packsWanted, stepsWanted } from "./amounts"
import { type Offer, offersOf, type Shopper } from "./offers"
import { readWish, takeMarketMeasure, type Wish } from "./read-wish"

const MOST_CHOICES = 4
/** Enough to hold anyone's usual, and it bounds the work that a line can ask for. */
const MOST_CONSIDERED = 500
/** A shorter word that has been respelt is as likely to be another thing, as beef is to beer. */
const SAFE_TO_RESPELL = 6

export function search(index: CatalogueIndex, words: string): Selection {
  const shelf = index.shelf("all")
  if (!shelf) throw new Error("The shelf of all products is missing.")
  return index.select(shelf, "relevance", words)
}

export function isExact({ fitting, correctedQuery }: Selection): boolean {
  return fitting > 0 && !correctedQuery
}

interface ReadLine {
  wish: Wish
  found: Selection
}

function readLine(index: CatalogueIndex, typed: string): ReadLine {
  const wish = readWish(typed)
  const found = search(index, wish.words)
  const weighed = isExact(found) ? null : takeMarketMeasure(wish.words)
  if (weighed) {
    const { rest, measure } = weighed
    return { wish: { ...wish, words: rest, measure }, found: search(index, rest) }
  }
  const leading = found.entries.slice(0, Math.min(found.fitting || Infinity, MOST_CONSIDERED))
  const entries = namedWithNumber(typed, wish, leading)
  if (entries.length === 0) return { wish, found }
  return {
    wish: { ...wish, count: 1 },
    found: { ...found, entries, fitting: entries.length },
  }
}

/** What search read the words as, if it changed their spelling. */
function respelling({ words }: Wish, { correctedQuery }: Selection): string | null {
  const letters = (text: string): string => toTexts(takeSize(text).rest).join("")
  return correctedQuery && letters(correctedQuery) !== letters(words) ? correctedQuery : null
}

function isSafeRespelling(typed: string, respelt: string): boolean {
  const kept = toTexts(respelt)
  return toTexts(typed).every((word) => kept.includes(word) || word.length >= SAFE_TO_RESPELL)
}

/** Miso whose description suggests salmon is no answer to "salmon". */
function nearMisses({ words }: Wish, found: Selection): ListedEntry[] {
  const asked = toTexts(takeSize(found.correctedQuery ?? words).rest)
  const isNamed = ({ card }: ListedEntry): boolean => {
    const name = toTexts(`${card.name} ${card.nativeName ?? ""}`).join(" ")
    return asked.some((word) => name.includes(word))
  }
  return [
    ...found.entries.slice(0, found.partial ? Math.min(found.fitting, MOST_CONSIDERED) : 0),
    ...found.entries.slice(found.fitting, found.fitting + MOST_CONSIDERED).filter(isNamed),
  ]
}

function choicesOf(offers: Offer[]): ListChoice[] {
  return offers
    .filter(({ pack }) => pack.stock !== 0)
    .slice(0, MOST_CHOICES)
    .map(({ entry, pack, orders }) => ({ ...cardShowing(entry, pack), boughtBefore: orders > 0 }))
}

function standInsFor(index: CatalogueIndex, offers: Offer[], shopper: Shopper): ListChoice[] {
  const entry = offers[0]?.entry
  if (!entry) return []
  const others = alternativesTo(index, entry, categoriesOf(index, entry)[0], shopper.profile).map(
    (card) => ({ ...card, boughtBefore: shopper.habits.has(card.pack.id) }),
  )
  const byPack = new Map([...choicesOf(offers), ...others].map((card) => [card.pack.id, card]))
  return [...byPack.values()].slice(0, MOST_CHOICES)
}

/** Only the thing itself, in stock and safe for the shopper, is chosen for them. */
export function matchLine(
  index: CatalogueIndex,
  typed: string,
  shopper: Shopper,
): FoundItem | MissingItem {
  const { wish, found } = readLine(index, typed)
  const missing = (reason: string, slug: string | null = null): MissingItem => ({
    typed,
    reason,
    slug,
  })
  const unsure = (choices: ListChoice[], note: string): FoundItem | undefined =>
    choices[0] && { typed, ...packsWanted(wish, choices[0].pack), choices, sure: false, note }

  const fitting = found.partial ? 0 : found.fitting
  const right = offersOf(
    found.entries.slice(0, Math.min(fitting, MOST_CONSIDERED)),
    shopper,
    wish.vessel,
  )
  const near = offersOf(nearMisses(wish, found), shopper)
  const [usual] = right
  if (!usual && fitting > 0) return missing("Hidden for your allergens.")
  if (!usual) {
    const note = "No exact match. Choose one if it will do."
    return unsure(choicesOf(near), note) ?? missing("We could not find this.")
  }

  const best = right.find(({ asked, pack }) => asked && pack.stock !== 0)
  if (!best) {
    const note = "Out of stock. Choose one of these if it will do."
    return (
      unsure(standInsFor(index, right, shopper), note) ??
      missing("Out of stock.", usual.entry.card.slug)
    )
  }

  const choices = choicesOf([best, ...right.filter((offer) => offer !== best), ...near])
  const respelt = respelling(wish, found)
  const { rest, size } = takeSize(wish.words)
  const { quantity, note } = packsWanted(wish, best.pack)
  const notes = [
    !best.suitable && "Not chosen, because of your allergens.",
    respelt && `Read as “${respelt}”.`,
    size &&
      !best.entry.askedPacks &&
      !stepsWanted(wish, best.pack) &&
      `We have no ${size.written} pack.`,
    wish.measure && `Check the amount: you asked for ${wish.measure}.`,
    usual !== best && usual.orders > 0 && "Your usual is out of stock.",
    note,
  ]
  const sure = best.suitable && (!respelt || isSafeRespelling(rest, respelt))
  return { typed, quantity, choices, sure, note: notes.filter(Boolean).join(" ") || null }
}
