import { analyse } from "chardet"
import iconv from "iconv-lite"
import { Unreadable } from "./unreadable"

const SAMPLE_BYTES = 64 * 1024
const SAVE_AS_UTF8 = 'Open it in your spreadsheet, save it as "CSV UTF-8" or .xlsx, and try again.'

/** By the names that both chardet and iconv-lite know. */
const EAST_ASIAN: Record<string, string> = {
  GB18030: "Simplified Chinese (GBK)",
  Big5: "Traditional Chinese (Big5)",
  Shift_JIS: "Japanese (Shift-JIS)",
  "EUC-KR": "Korean (EUC-KR)",
}

// Western text has its accents one or two at a time.
const NOT_WESTERN = /[\x80-\x9f\xa1-\xff]{3}|(?:[\x81-\xfe][\x40-\xfe]){3}|[\x81-\x83]/
const UTF8_LETTER = /[\xc2\xc3][\x80-\xbf]|[\xe1-\xed][\x80-\xbf]{2}/g

function wideEncoding(bytes: Buffer): string | null {
  const start = bytes.toString("hex", 0, 4)
  if (start === "fffe0000") return "utf-32le"
  if (start === "0000feff") return "utf-32be"
  // Without a byte-order mark, the zero half of a Latin letter gives UTF-16 away.
  if (/^(fffe|(?!00)..00..00)/.test(start)) return "utf-16le"
  return /^(feff|00(?!00)..00)/.test(start) ? "utf-16be" : null
}

function legacyEncoding(bytes: Buffer): string {
  const start = bytes.findIndex((byte) => byte >= 0x80)
  const end = bytes.indexOf("\n", start + SAMPLE_BYTES)
  const sample = bytes.subarray(start, end < 0 ? start + 2 * SAMPLE_BYTES : end)
  const raw = sample.toString("latin1")
  const highBytes = (text: string): number => text.replace(/[^\x80-\xff]/g, "").length
  if (highBytes(raw.replace(UTF8_LETTER, "")) < highBytes(raw) / 2) {
    throw new Unreadable(`The file mixes UTF-8 with another encoding. ${SAVE_AS_UTF8}`)
  }
  if (!NOT_WESTERN.test(raw)) return "windows-1252"

  const possible = Object.keys(EAST_ASIAN).filter(
    // Half-width kana and private characters are what another encoding's text turns into.
    (name) => !/[\ufffd\ue000-\uf8ff]|[\uff61-\uff9f]\p{sc=Han}/u.test(iconv.decode(sample, name)),
  )
  if (possible.length === 0) {
    if (!/[\xa1-\xff]{5}/.test(raw)) return "windows-1252"
    throw new Unreadable(`The file's text encoding cannot be told. ${SAVE_AS_UTF8}`)
  }
  const [best, next] = analyse(sample).filter(({ name }) => possible.includes(name))
  if (best && best.confidence >= (next?.confidence ?? 0) + 20) return best.name
  if (possible[0] && possible.length === 1) return possible[0]
  const names = possible.map((name) => EAST_ASIAN[name]).join(" or ")
  throw new Unreadable(`The file's text could be ${names}. ${SAVE_AS_UTF8}`)
}

/** `guessed` names an encoding that was told from the text alone, and is worth checking. */
export function decodeFile(bytes: Buffer): { text: string; guessed?: string } {
  const wide = wideEncoding(bytes)
  if (wide) return { text: iconv.decode(bytes, wide) }
  if (bytes.subarray(0, 1024).includes(0)) {
    throw new Unreadable("This is not a spreadsheet. Choose a CSV or .xlsx file.")
  }
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) }
  } catch {
    const encoding = legacyEncoding(bytes)
    return { text: iconv.decode(bytes, encoding), guessed: EAST_ASIAN[encoding] }
  }
}
