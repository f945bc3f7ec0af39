import { isUtf8 } from "node:buffer"
import iconv from "iconv-lite"

/** A file's text with plain line ends, however an editor saved it. */
export function decodeText(bytes: Buffer): string {
  return iconv
    .decode(bytes, encodingOf(bytes))
    .replace(/\r*\n|\r/g, "\n")
    .normalize("NFC")
}

function encodingOf(bytes: Buffer): string {
  // Every file opens with ASCII, so a zero byte gives away UTF-16 that has no byte-order mark.
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le"
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be"
  return isUtf8(bytes) ? "utf-8" : "windows-1252"
}
