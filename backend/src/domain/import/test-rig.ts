import type { Encoding } from "../../contracts/encodings"
import { readWorkbook } from "../../lib/read-workbook"
import { readCatalogueFile } from "./read-catalogue-file"

export function readBytes(bytes: Uint8Array, encoding?: Encoding) {
  return readCatalogueFile(bytes, readWorkbook, encoding)
}

export function readLines(...lines: string[]) {
  return readBytes(Buffer.from(lines.join("\n")))
}
