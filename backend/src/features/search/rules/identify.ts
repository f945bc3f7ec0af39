import type { TextDocument } from "./text-document"
import { type NameParts, partsOf } from "./name-parts"
import { type NameReading, readName } from "./read-name"
import { isKindOf, type Language, type Thing, toSpelling, type Vocabulary } from "./vocabulary"
import { isNative, toTexts } from "./words"

export interface Identity {
  /** Each thing that the document is, broader ones included, and how surely. Always above 0. */
  is: Map<Thing, number>
  /** Each thing that it is or names, and how much that counts as a match. */
  names: Map<Thing, number>
}

/** On the scale of `WEIGHT`. */
export const THING_WEIGHT = { is: 100, mention: 88, byCategory: 70, flavour: 65, shelvedWith: 50 }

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
  eachOtherThing: -3,
}
const BASE_CERTAINTY = 40
const MAX_OTHER_THINGS = 3

const LANGUAGES_BY_CODE: Partial<Record<string, Language[]>> = {
  zh: ["mandarin", "cantonese"],
  ja: ["japanese"],
  ko: ["korean"],
  th: ["thai"],
  vi: ["vietnamese"],
  hi: ["hindi"],
}
const CATEGORY_SEPARATOR = /[&/,]|\band\b/i

function languagesOf(name: string, code: string | undefined): Language[] {
  if (/\p{sc=Thai}/u.test(name)) return ["thai"]
  const given = LANGUAGES_BY_CODE[code ?? ""]
  if (given) return given
  if (isNative(name)) return ["mandarin", "cantonese", "japanese", "korean"]
  return /[ăđơưạ-ỹ]/i.test(name) ? ["vietnamese"] : ["english"]
}

/** Without the brand, where the subject begins or ends with it. */
function unbranded({ subject, asides }: NameParts, brand: string[]): NameParts {
  const isAt = (start: number): boolean =>
    brand.every((word, index) => subject[start + index] === word)
  const start = [0, subject.length - brand.length].find(isAt)
  if (brand.length === 0 || start === undefined) return { subject, asides }
  const rest = subject.toSpliced(start, brand.length)
  return rest.length > 0 || asides.length === 0
    ? { subject: rest, asides }
    : { subject: asides[0] ?? [], asides: asides.slice(1) }
}

/** How much less a kind answers to the broader name: jasmine rice hardly, but wontons for dumplings. */
function strangenessOf({ place, isNamedAfterBroader }: Thing): number {
  return 1 + Math.min(place, 6) + (isNamedAfterBroader ? 0 : 8)
}

function areRelated(a: Thing, b: Thing): boolean {
  return isKindOf(a, b) || isKindOf(b, a)
}

/** Works out what documents are, from their names, brands and categories. */
export class Identifier {
  /** A shop has few categories and brands, and many products to each. */
  private readonly labels = new Map<string, Thing[][]>()

  constructor(private readonly vocabulary: Vocabulary) {}

  identify(document: TextDocument, parts: NameParts[]): Identity {
    const readings = this.readNames(document, parts)
    const categories = (document.categories ?? []).flatMap((path) =>
      // A department such as "Rice, Oil & Tins" says nothing about any one product.
      path
        .map((name) => this.thingsListed(name))
        .filter((listed, depth) => listed.length === 1 || depth === path.length - 1),
    )
    const shelved = categories.flat(2)
    const isShelved = (thing: Thing): boolean => shelved.some((other) => areRelated(thing, other))

    const evidence = weighHeads(readings, isShelved)
    const named = [...evidence.keys()]
    const imply = (things: Thing[]): void => {
      for (const thing of things) if (!evidence.has(thing)) evidence.set(thing, EVIDENCE.implied)
    }
    // Loose produce may be listed as "Blueberries" by brand and "Tray 125g" by name.
    if (named.length === 0)
      imply(
        this.thingsListed(document.brand ?? "")
          .flat()
          .filter((thing) => isShelved(thing) || !readings[0]?.hasNoun),
      )
    // "Chocolate Milk Beverage" is milk if it is filed under Milk.
    if (named.every(({ isAisle }) => isAisle)) {
      const mentions = readings.flatMap(({ mentions, asides }) =>
        named.length > 0 ? mentions : [...mentions, ...asides],
      )
      imply(
        mentions.filter((thing) =>
          shelved.some((other) => isKindOf(thing, other) && !other.isAisle),
        ),
      )
    }
    const byName = [...evidence.keys()]
    for (const [only, ...others] of categories) {
      if (!only || others.length > 0) continue
      const isNews = (thing: Thing): boolean => !byName.some((known) => isKindOf(known, thing))
      const isAkin = (thing: Thing): boolean =>
        byName.some((known) => known.lineage.at(-1) === thing.lineage.at(-1))
      imply(only.filter((thing) => byName.length === 0 || (isNews(thing) && isAkin(thing))))
    }

    const names = new Map<Thing, number>()
    const note = (things: Thing[], weight: number): void => {
      for (const thing of things) if (!names.has(thing)) names.set(thing, weight)
    }
    note(
      byName.flatMap(({ lineage }) => lineage),
      THING_WEIGHT.is,
    )
    note(
      [...named, ...readings.flatMap(({ head, mentions }) => [...head, ...mentions])],
      THING_WEIGHT.mention,
    )
    note(
      [...evidence.keys()].flatMap(({ lineage }) => lineage),
      THING_WEIGHT.byCategory,
    )
    note(
      readings.flatMap(({ asides, flavours }) => [...asides, ...flavours]),
      THING_WEIGHT.flavour,
    )
    const otherThings = [...names.values()].filter(
      (weight) => weight === THING_WEIGHT.mention || weight === THING_WEIGHT.flavour,
    ).length
    note(shelved, THING_WEIGHT.shelvedWith)

    const base =
      BASE_CERTAINTY +
      (document.isFood === false ? 0 : EVIDENCE.food) +
      EVIDENCE.eachOtherThing * Math.min(otherThings, MAX_OTHER_THINGS)
    const is = new Map<Thing, number>()
    for (const [thing, weight] of evidence) {
      let certainty = base + weight + (isShelved(thing) ? EVIDENCE.category : 0)
      for (const broader of thing.lineage) {
        is.set(broader, Math.max(certainty, is.get(broader) ?? 0))
        certainty -= strangenessOf(broader)
      }
    }
    return { is, names }
  }

  private readNames(
    { name, nativeName = "", language, brand = "" }: TextDocument,
    [main, native]: NameParts[],
  ): NameReading[] {
    const read = (text: string, parts: NameParts, languages: Language[]): NameReading =>
      readName(unbranded(parts, toTexts(brand)), {
        vocabulary: this.vocabulary,
        languages,
        spelling: toSpelling(text),
      })
    const only = ({ subject, asides }: NameParts, inNative: boolean): NameParts => ({
      subject: subject.filter((word) => isNative(word) === inNative),
      asides,
    })
    if (!main) return []
    // One name may hold both: "Oyster Sauce 蠔油".
    const hasLatin = main.subject.some((word) => !isNative(word))
    const hasNative = main.subject.some(isNative)
    return [
      ...(hasLatin ? [read(name, only(main, false), ["english"])] : []),
      ...(hasNative
        ? [read(name, hasLatin ? only(main, true) : main, languagesOf(name, language))]
        : []),
      ...(native && native.subject.length > 0
        ? [read(nativeName, native, languagesOf(nativeName, language))]
        : []),
    ]
  }

  /** What each part of a label such as "Tofu & Paneer" is. */
  private thingsListed(label: string): Thing[][] {
    let things = this.labels.get(label)
    if (!things) {
      things = label.split(CATEGORY_SEPARATOR).map((text) => {
        const languages = languagesOf(text, undefined)
        return readName(partsOf(text), {
          vocabulary: this.vocabulary,
          languages,
          spelling: toSpelling(text),
        }).head
      })
      this.labels.set(label, things)
    }
    return things
  }
}

/** The heads of a document's names, each with how well the others bear it out. */
function weighHeads(
  readings: NameReading[],
  isShelved: (thing: Thing) => boolean,
): Map<Thing, number> {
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
        2 * (Number(isShelved(thing)) - Number(rival.head.some(isShelved))) +
        (Number(rival.isDoubtful) - Number(reading.isDoubtful))
      const isSibling = rival.head.some((other) => other.lineage.at(-1) === thing.lineage.at(-1))
      if (lead > 0 || (isSibling && !reading.isDoubtful))
        evidence.set(thing, EVIDENCE.oneOfTwoNames)
      else if (lead === 0) evidence.set(thing, EVIDENCE.disputed)
    }
  }
  return evidence
}
