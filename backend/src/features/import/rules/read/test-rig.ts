import type { Encoding } from "#contracts/common/encodings"
import { readWorkbook } from "../../read-workbook"
import { readCatalogueFile } from "./read-catalogue-file"

export function readBytes(bytes: Uint8Array, encoding?: Encoding) {
  return readCatalogueFile(bytes, readWorkbook, encoding)
}

export function readLines(...lines: string[]) {
  return readBytes(Buffer.from(lines.join("\n")))
}
