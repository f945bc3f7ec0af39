import { termsOf, type TextDocument } from "./document-terms"
import { Lexicon, type Term } from "./lexicon"
import { Speller } from "./speller"

interface Entry {
  id: string
  /** A small number that stands for the document, so that a search can work in flat arrays. */
  slot: number
  source: string
  nameLength: number
  words: Term[]
  phrases: Term[]
  labels: string[]
}

/** The indexed documents. */
export class Corpus {
  readonly words = new Lexicon()
  readonly phrases = new Lexicon()
  readonly speller = new Speller()
  private readonly entries = new Map<string, Entry>()
  private readonly slotsByLabel = new Map<string, number[]>()
  private readonly freeSlots: number[] = []
  /** Shortest name first. Sorted lazily, and quickly, as it stays nearly in order. */
  private readonly tieOrder: Entry[] = []
  private tieRanks: Uint32Array | undefined

  get slotCount(): number {
    return this.entries.size + this.freeSlots.length
  }

  put(document: TextDocument): void {
    const { id, name, nativeName, language, brand, keywords, description } = document
    const source = JSON.stringify([name, nativeName, language, brand, keywords, description])
    if (this.entries.get(id)?.source === source) return
    const terms = termsOf(document)
    this.remove(id)

    const slot = this.freeSlots.pop() ?? this.entries.size
    const words = Array.from(terms.words, ([text, weight]) => this.words.add(text, slot, weight))
    const phrases = Array.from(terms.phrases, ([text, weight]) =>
      this.phrases.add(text, slot, weight),
    )
    for (const word of words) if (word.slots.length === 1) this.speller.add(word.text)
    const labels = [...new Set(terms.names)].filter(Boolean).map(nameLabel)
    if (terms.headWord) labels.push(headLabel(terms.headWord))
    for (const label of labels) {
      const slots = this.slotsByLabel.get(label)
      if (slots) slots.push(slot)
      else this.slotsByLabel.set(label, [slot])
    }

    const entry = { id, slot, source, nameLength: name.length, words, phrases, labels }
    this.entries.set(id, entry)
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

function nameLabel(text: string): string {
  return `name:${text}`
}

function headLabel(text: string): string {
  return `head:${text}`
}
