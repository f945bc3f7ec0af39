import type { NameReading } from "./read-name"
import { isKindOf, type Thing } from "./vocabulary"

/** Things that a document may be, each with the weight of the reasons to think so. */
export type Evidence = Map<Thing, number>

/** What each piece of evidence adds to the certainty that a document is a thing. */
const EVIDENCE = {
  bothNames: 50,
  onlyName: 44,
  oneOfTwoNames: 36,
  disputed: 14,
  implied: 18,
  category: 16,
  /** In a grocer's, "oil" means cooking oil before baby oil. */
  food: 40,
  /** Plain milk comes before honey milk. */
  eachOtherThing: -2,
}
const BASE_CERTAINTY = 40
const MAX_OTHER_THINGS = 2

/** How much less a kind answers to the broader name: jasmine rice hardly, but wontons for dumplings. */
function strangenessOf({ place, isNamedAfterBroader }: Thing): number {
  return 3 + Math.min(place, 5) + (isNamedAfterBroader ? 0 : 8)
}

function areRelated(a: Thing, b: Thing): boolean {
  return isKindOf(a, b) || isKindOf(b, a)
}

function isShelved(thing: Thing, shelved: Thing[]): boolean {
  return shelved.some((other) => areRelated(thing, other))
}

function implied(things: Thing[]): Evidence {
  return new Map(things.map((thing) => [thing, EVIDENCE.implied]))
}

/** The heads of a document's names, each with how well the others bear it out. */
function weighHeads(readings: NameReading[], shelved: Thing[]): Evidence {
  const evidence = new Map<Thing, number>()
  const agrees = (thing: Thing, { head }: NameReading): boolean =>
    head.some((other) => areRelated(thing, other))
  for (const reading of readings) {
    const others = readings.filter((other) => other !== reading)
    const rivals = others.filter(({ head }) => head.length > 0)
    const agreed = reading.head.filter((thing) => rivals.some((other) => agrees(thing, other)))
    for (const thing of agreed) {
      const hasNarrower = rivals.some(({ head }) =>
        head.some((kind) => kind !== thing && isKindOf(kind, thing)),
      )
      const isDoubtful = readings.some((each) => each.isDoubtful && each.head.includes(thing))
      if (!hasNarrower)
        evidence.set(thing, isDoubtful ? EVIDENCE.oneOfTwoNames : EVIDENCE.bothNames)
    }
    if (agreed.length > 0) continue
    for (const thing of reading.head) {
      if (others.some(({ flavours }) => flavours.includes(thing))) continue
      const rival = rivals.find(
        ({ head }) => !head.some((other) => reading.flavours.includes(other)),
      )
      if (!rival) {
        const weight = others.length > 0 ? EVIDENCE.oneOfTwoNames : EVIDENCE.onlyName
        evidence.set(thing, reading.isDoubtful && others.length > 0 ? EVIDENCE.disputed : weight)
        continue
      }
      // The category settles a dispute, and failing that the surer reading does.
      const lead =
        2 *
          (Number(isShelved(thing, shelved)) -
            Number(rival.head.some((other) => isShelved(other, shelved)))) +
        (Number(rival.isDoubtful) - Number(reading.isDoubtful))
      const isSibling = rival.head.some((other) => other.lineage.at(-1) === thing.lineage.at(-1))
      if (lead > 0 || (isSibling && !reading.isDoubtful))
        evidence.set(thing, EVIDENCE.oneOfTwoNames)
      else if (lead === 0) evidence.set(thing, EVIDENCE.disputed)
    }
  }
  return evidence
}

/** What the names say that it is. `shelved` are the things that its categories list. */
export function weighNames(readings: NameReading[], brand: Thing[], shelved: Thing[]): Evidence {
  const heads = weighHeads(readings, shelved)
  if ([...heads.keys()].some(({ isAisle }) => !isAisle)) return heads
  // "Chocolate Milk Beverage" is milk if it is filed under Milk.
  const mentions = readings
    .flatMap(({ mentions, asides }) => (heads.size > 0 ? mentions : [...mentions, ...asides]))
    .filter((thing) => shelved.some((other) => isKindOf(thing, other) && !other.isAisle))
  // Loose produce may be listed as "Blueberries" by brand and "Tray 125g" by name.
  const byBrand = brand.filter(
    (thing) => heads.size === 0 && (isShelved(thing, shelved) || !readings[0]?.hasNoun),
  )
  return new Map([...implied([...mentions, ...byBrand]), ...heads])
}

/** Ramen under Instant Noodles is instant noodles, but a rice cooker under Rice is not rice. */
export function weighCategories(categories: Thing[], named: Thing[]): Evidence {
  const isNews = (thing: Thing): boolean => !named.some((known) => isKindOf(known, thing))
  const isPlausible = (thing: Thing): boolean =>
    named.length === 0 ||
    thing.isAisle ||
    named.some((known) => known.lineage.at(-1) === thing.lineage.at(-1))
  return implied(categories.filter((thing) => isNews(thing) && isPlausible(thing)))
}

/** How surely the document is each thing, and each broader one. From 1 to 255. */
export function toCertainties(
  evidence: Evidence,
  shelved: Thing[],
  isFood: boolean,
  otherThings: number,
): Map<Thing, number> {
  const base =
    BASE_CERTAINTY +
    (isFood ? EVIDENCE.food : 0) +
    EVIDENCE.eachOtherThing * Math.min(otherThings, MAX_OTHER_THINGS)
  const certainties = new Map<Thing, number>()
  for (const [thing, weight] of evidence) {
    let certainty = base + weight + (isShelved(thing, shelved) ? EVIDENCE.category : 0)
    for (const broader of thing.lineage) {
      certainties.set(broader, Math.max(certainty, certainties.get(broader) ?? 1))
      certainty -= strangenessOf(broader)
    }
  }
  return certainties
}
