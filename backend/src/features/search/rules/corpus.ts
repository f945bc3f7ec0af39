import { createHash } from "node:crypto"
import { termsOf } from "./document-terms"
import { Identifier } from "./identify"
import { Lexicon, type Term } from "./lexicon"
import { partsOf } from "./name-parts"
import { Speller } from "./speller"
import type { TextDocument } from "./text-document"
import type { Thing, Vocabulary } from "./vocabulary"

interface Entry {
  id: string
  /** A small number that stands for the document, so that a search can work in flat arrays. */
  slot: number
  /** Of the whole document. */
  hash: string
  nameLength: number
  words: Term[]
  phrases: Term[]
  identities: Term[]
  things: Term[]
  /** The narrowest things that it is, surest first. */
  is: Thing[]
  labels: string[]
}

/** The indexed documents. */
export class Corpus {
  readonly words = new Lexicon()
  readonly phrases = new Lexicon()
  /** By a thing's id, the documents that are that thing, weighed by how surely. */
  readonly identities = new Lexicon()
  /** By a thing's id, the documents that are it or name it. */
  readonly things = new Lexicon()
  readonly speller = new Speller()
  private readonly entries = new Map<string, Entry>()
  private readonly slotsByLabel = new Map<string, number[]>()
  private readonly idsBySlot: string[] = []
  private readonly freeSlots: number[] = []
  /** Shortest name first. Sorted lazily, and quickly, as it stays nearly in order. */
  private readonly tieOrder: Entry[] = []
  private tieRanks: Uint32Array | undefined

  private readonly identifier: Identifier

  constructor(readonly vocabulary: Vocabulary) {
    this.identifier = new Identifier(vocabulary)
  }

  get slotCount(): number {
    return this.entries.size + this.freeSlots.length
  }

  put(document: TextDocument): void {
    const { id, name, nativeName = "" } = document
    const hash = createHash("sha256").update(JSON.stringify(document)).digest("base64")
    if (this.entries.get(id)?.hash === hash) return
    const parts = [name, nativeName].map(partsOf)
    const terms = termsOf(document, parts)
    const identity = this.identifier.identify(document, parts)
    this.remove(id)

    const slot = this.freeSlots.pop() ?? this.entries.size
    // Array.from would leave each of these with room to spare.
    const words = [...terms.words].map(([text, weight]) => this.words.add(text, slot, weight))
    const phrases = [...terms.phrases].map(([text, weight]) => this.phrases.add(text, slot, weight))
    for (const word of words) if (word.slots.length === 1) this.speller.add(word.text)
    const identities = [...identity.is].map(([thing, certainty]) =>
      this.identities.add(thing.id, slot, certainty),
    )
    const things = [...identity.names].map(([thing, weight]) =>
      this.things.add(thing.id, slot, weight),
    )
    const labels = [
      ...[...new Set(terms.names)].filter(Boolean).map(nameLabel),
      ...[...new Set(terms.bareNames)]
        .filter((bare) => bare && !terms.names.includes(bare))
        .map(bareLabel),
    ]
    if (terms.headWord) labels.push(headLabel(terms.headWord))
    for (const label of labels) {
      const slots = this.slotsByLabel.get(label)
      if (slots) slots.push(slot)
      else this.slotsByLabel.set(label, [slot])
    }

    const entry = {
      id,
      slot,
      hash,
      nameLength: name.length,
      words,
      phrases,
      identities,
      things,
      is: narrowestOf(identity.is),
      labels,
    }
    this.entries.set(id, entry)
    this.idsBySlot[slot] = id
    this.tieOrder.push(entry)
    this.tieRanks = undefined
  }

  remove(id: string): void {
    const entry = this.entries.get(id)
    if (!entry) return
    for (const word of entry.words) {
      this.words.remove(word, entry.slot)
      if (word.slots.length === 0) this.speller.remove(word.text)
    }
    for (const phrase of entry.phrases) this.phrases.remove(phrase, entry.slot)
    for (const term of entry.identities) this.identities.remove(term, entry.slot)
    for (const term of entry.things) this.things.remove(term, entry.slot)
    for (const label of entry.labels) {
      const slots = this.slotsByLabel.get(label) ?? []
      slots.splice(slots.indexOf(entry.slot), 1)
      if (slots.length === 0) this.slotsByLabel.delete(label)
    }
    this.entries.delete(id)
    this.freeSlots.push(entry.slot)
    this.tieOrder.splice(this.tieOrder.indexOf(entry), 1)
    this.tieRanks = undefined
  }

  /** The documents with exactly this name, given without spaces. */
  slotsNamed(text: string): number[] {
    return this.slotsByLabel.get(nameLabel(text)) ?? []
  }

  /** The same, for names that also give a size. */
  slotsBarelyNamed(text: string): number[] {
    return this.slotsByLabel.get(bareLabel(text)) ?? []
  }

  thingsThatIs(id: string): Thing[] {
    return this.entries.get(id)?.is ?? []
  }

  idsThatAre({ id }: Thing): string[] {
    return (this.identities.get(id)?.slots ?? []).flatMap((slot) => this.idsBySlot[slot] ?? [])
  }

  slotsWithHeadWord(text: string): number[] {
    return this.slotsByLabel.get(headLabel(text)) ?? []
  }

  /** Ids by falling score, then shorter name, then id. */
  rank(slots: number[], scores: Uint32Array): string[] {
    const tieRanks = (this.tieRanks ??= this.rankTies())
    const count = this.tieOrder.length
    // Score and tie rank share one number, as a typed array sorts far faster than a comparator.
    const keys = new Float64Array(slots.length)
    slots.forEach((slot, index) => {
      keys[index] = (scores[slot] ?? 0) * count + (count - 1 - (tieRanks[slot] ?? 0))
    })
    const ids: string[] = []
    for (const key of keys.sort().reverse()) {
      const entry = this.tieOrder[count - 1 - (key % count)]
      if (entry) ids.push(entry.id)
    }
    return ids
  }

  private rankTies(): Uint32Array {
    const ranks = new Uint32Array(this.slotCount)
    this.tieOrder.sort((a, b) => a.nameLength - b.nameLength || (a.id < b.id ? -1 : 1))
    this.tieOrder.forEach((entry, rank) => (ranks[entry.slot] = rank))
    return ranks
  }
}

function narrowestOf(certainties: Map<Thing, number>): Thing[] {
  const things = [...certainties].sort(([, a], [, b]) => b - a).map(([thing]) => thing)
  return things.filter((thing) => !things.some(({ lineage }) => lineage.indexOf(thing) > 0))
}

function nameLabel(text: string): string {
  return `name:${text}`
}

function bareLabel(text: string): string {
  return `bare:${text}`
}

function headLabel(text: string): string {
  return `head:${text}`
}
