import { readWorkbook } from "../../lib/read-workbook"
import { readCatalogueFile } from "./read-catalogue-file"

export function readBytes(bytes: Uint8Array) {
  return readCatalogueFile(bytes, readWorkbook)
}

export function readLines(...lines: string[]) {
  return readBytes(Buffer.from(lines.join("\n")))
}
