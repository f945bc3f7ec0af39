import { romanize } from "es-hangul"
import { pinyin } from "pinyin-pro"
import { toRomaji } from "wanakana"
import { isJapaneseForm, toSimplified } from "./han-variants"
import { prepareKanji, readKanji } from "./kanji-reader"
import { withoutMeasures } from "./measures"
import { segment, toTexts } from "./words"

/** One way to spell out the sound of some native text. */
export interface Reading {
  parts: string[]
  /** False when a part means nothing alone, and would be mistaken for an English word. */
  partsAreWords: boolean
}

const HAN = /\p{sc=Han}+/gu
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u
const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/gu
const HANGUL = /[가-힣]+/g

/** Sounds of loanwords, which the library would spell as two syllables. */
const LOAN_SOUNDS = { ふぁ: "fa", ふぃ: "fi", ふぇ: "fe", ふぉ: "fo", てぃ: "ti", でぃ: "di" }

interface Runs {
  chinese: string[]
  japanese: string[]
  korean: string[]
}

function runsOf(name: string, language: string | undefined): Runs {
  const text = withoutMeasures(name).normalize("NFKC")
  const hanRuns = text.match(HAN) ?? []
  const isJapanese = language === "ja" || KANA.test(text)
  const mayBeJapanese = !language && [...hanRuns.join("")].some(isJapaneseForm)
  return {
    chinese: isJapanese && language !== "zh" ? [] : hanRuns,
    japanese: isJapanese || mayBeJapanese ? (text.match(JAPANESE) ?? []) : [],
    korean: text.match(HANGUL) ?? [],
  }
}

function hasKanji(run: string): boolean {
  return run.search(HAN) >= 0
}

/** Readings of the Chinese, Japanese and Korean in a name. Thai has none. */
export function readingsOf(name: string, language: string | undefined): Reading[] {
  const { chinese, japanese, korean } = runsOf(name, language)
  return [
    ...chinese.flatMap(chineseReadings),
    ...japanese.flatMap(japaneseReadings),
    ...korean.flatMap(koreanReadings),
  ]
}

/** Resolves once these names can be read without a pause. */
export function prepareReadings(names: { name: string; language?: string }[]): Promise<void> {
  const withHan = names.filter(({ name }) => hasKanji(name))
  return prepareKanji(
    withHan.flatMap(({ name, language }) => runsOf(name, language).japanese.filter(hasKanji)),
  )
}

function chineseReadings(run: string): Reading[] {
  const syllables = pinyin(toSimplified(run), { toneType: "none", type: "array" }).join(" ")
  // Keyboards have no ü, so people type either u or v.
  return spellings([syllables, syllables.replaceAll("ü", "v")])
}

function japaneseReadings(run: string): Reading[] {
  const kana = hasKanji(run) ? readKanji(run) : segment(run)
  const romaji = kana.map((word) => toRomaji(word, { customRomajiMapping: LOAN_SOUNDS })).join(" ")
  // English drops long vowels and writes m before a lip sound: shoyu, ramen, kombu.
  const anglicised = romaji.replace(/([aeou])\1|(o)u/g, "$1$2").replace(/n(?=[bmp])/g, "m")
  return spellings([romaji, anglicised, ...(hasKanji(run) ? [kana.join(" ")] : [])])
}

/** Sounds change where syllables meet: 신라면 is "sillamyeon", yet "ramyeon" should find it. */
function koreanReadings(run: string): Reading[] {
  const syllables = [...run].map((syllable) => romanize(syllable))
  return [...spellings([romanize(run)]), { parts: syllables, partsAreWords: false }]
}

function spellings(texts: string[]): Reading[] {
  return [...new Set(texts)].map((text) => ({ parts: toTexts(text), partsAreWords: true }))
}
