import iconv from "iconv-lite"
import { chardet } from "jschardet"
import { type Encoding, ENCODINGS } from "#contracts/common/encodings"

const DETECTION = {
  // jschardet has other names for UTF-8 with a byte-order mark, and for UTF-16 without one.
  includeEncodings: [...ENCODINGS, "utf-8-sig", "utf-16-le", "utf-16-be"],
  // By default it stops at 200 kB, and would miss a first accent that comes later.
  maxBytes: Number.MAX_SAFE_INTEGER,
  // It matches nothing to Japanese that is all kana, whose punctuation Windows-1252 cannot hold.
  noMatchEncoding: "cp932",
}

/** Null if no encoding is chosen and the bytes are not text. */
export function decodeText(
  bytes: Buffer,
  chosen?: Encoding,
): { text: string; encoding: Encoding } | null {
  const found = chosen ?? chardet.detect(bytes, DETECTION).encoding?.toLowerCase()
  const encoding = ENCODINGS.find((name) => found?.startsWith(name))
  return encoding ? { text: iconv.decode(bytes, encoding), encoding } : null
}
