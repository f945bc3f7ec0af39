import { commonHanForm } from "./han-variants"
import { withEnglishUnits } from "./measures"

export interface Word {
  /** The form that is indexed and compared. */
  text: string
  /** Still in the writer's own script, for reading aloud and showing back. */
  written: string
}

const NATIVE_LETTERS = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Hangul}\\p{sc=Thai}"
const NATIVE = new RegExp(`[${NATIVE_LETTERS}]`, "u")
const WORD = new RegExp(
  `[${NATIVE_LETTERS}]+|\\d+(?:\\.\\d+)?|(?!${NATIVE.source})\\p{L}(?:(?!${NATIVE.source})[\\p{L}\\p{M}])*`,
  "gu",
)
const PLAIN_ASCII = /^[ -~]*$/
/** With Hindi's nukta, which most writers leave out. */
const ACCENTS = /[\u0300-\u036f]|\u093c/g
/** Hindi has two marks for a nasal vowel, and either is written. */
const CHANDRABINDU = /\u0901/g
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu
/** What a Korean keyboard shows while a syllable is half typed. */
const LONE_JAMO = /[\u1100-\u11ff]/g
/** Normalising splits this vowel in two, but Thai dictionaries expect it whole. */
const SPLIT_THAI_AM = /\u0e4d\u0e32/g
const DOTTED_INITIALS = /\b[a-z](?:\.[a-z]\b)+/g
const KATAKANA_TO_HIRAGANA = 0x60

/** Letters that Unicode does not decompose into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = { đ: "d", ø: "o", ł: "l", ß: "ss", æ: "ae", œ: "oe" }

/** Whether the text is in Chinese, Japanese, Korean or Thai script, where words run together. */
export function isNative(text: string): boolean {
  return NATIVE.test(text)
}

export function isNumber(text: string): boolean {
  return /^\d/.test(text)
}

/** Splits text into words, numbers and unbroken runs of native script. */
export function toWords(text: string): Word[] {
  return (simplify(text).match(WORD) ?? []).map(toWord)
}

export function toTexts(text: string): string[] {
  return toWords(text).map((word) => word.text)
}

const segmenter = new Intl.Segmenter("zh", { granularity: "word" })

/** Splits a run of native script into dictionary words. */
export function segment(run: string): string[] {
  return Array.from(segmenter.segment(run), (part) => part.segment)
}

function simplify(text: string): string {
  return (PLAIN_ASCII.test(text) ? text : withEnglishUnits(withoutAccents(text)))
    .toLowerCase()
    .replace(/['`]/g, "")
    .replace(DOTTED_INITIALS, (initials) => initials.replaceAll(".", ""))
}

function withoutAccents(text: string): string {
  return text
    .replace(/[™℠]/g, " ")
    .replace(/[‘’ʼ´]/g, "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .replace(CHANDRABINDU, "\u0902")
    .replace(INVISIBLE, "")
    .replace(/[đøłßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC")
    .replace(LONE_JAMO, "")
    .replace(SPLIT_THAI_AM, "\u0e33")
}

/** Text with no capitals or accents, and one form of each Han character and kana. */
export function foldText(text: string): string {
  return toWord(withoutAccents(text)).text
}

function toWord(written: string): Word {
  if (!isNative(written)) return { text: written, written }
  const text = written
    .replace(/\p{sc=Han}/gu, commonHanForm)
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA))
  return { text, written }
}
