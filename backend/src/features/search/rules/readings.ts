import { romanize } from "es-hangul"
import { pinyin } from "pinyin-pro"
import { toRomaji } from "wanakana"
import { isJapaneseForm, toSimplified } from "./han-variants"
import { readKanji } from "./kanji-reader"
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

/** Readings of the Chinese, Japanese and Korean in a name. Thai has none. */
export function readingsOf(name: string, language: string | undefined): Reading[] {
  const text = name.normalize("NFKC")
  const hanRuns = text.match(HAN) ?? []
  const isJapanese = language === "ja" || KANA.test(text)
  const mayBeJapanese = !language && [...hanRuns.join("")].some(isJapaneseForm)
  return [
    ...(isJapanese && language !== "zh" ? [] : hanRuns.flatMap(chineseReadings)),
    ...(isJapanese || mayBeJapanese ? (text.match(JAPANESE) ?? []).flatMap(japaneseReadings) : []),
    ...(text.match(HANGUL) ?? []).flatMap(koreanReadings),
  ]
}

function chineseReadings(run: string): Reading[] {
  const syllables = pinyin(toSimplified(run), { toneType: "none", type: "array" }).join(" ")
  // Keyboards have no ü, so people type either u or v.
  return spellings([syllables, syllables.replaceAll("ü", "v")])
}

function japaneseReadings(run: string): Reading[] {
  const hasKanji = run.search(HAN) >= 0
  const kana = hasKanji ? readKanji(run) : segment(run)
  const romaji = kana.map((word) => toRomaji(word, { customRomajiMapping: LOAN_SOUNDS })).join(" ")
  // English drops long vowels and writes m before a lip sound: shoyu, ramen, kombu.
  const anglicised = romaji.replace(/([aeou])\1|(o)u/g, "$1$2").replace(/n(?=[bmp])/g, "m")
  return spellings([romaji, anglicised, ...(hasKanji ? [kana.join(" ")] : [])])
}

/** Sounds change where syllables meet: 신라면 is "sillamyeon", yet "ramyeon" should find it. */
function koreanReadings(run: string): Reading[] {
  const syllables = [...run].map((syllable) => romanize(syllable))
  return [...spellings([romanize(run)]), { parts: syllables, partsAreWords: false }]
}

function spellings(texts: string[]): Reading[] {
  return [...new Set(texts)].map((text) => ({ parts: toTexts(text), partsAreWords: true }))
}
