import { readCatalogueFile } from "./read-catalogue-file"

export function readLines(...lines: string[]) {
  return readCatalogueFile(Buffer.from(lines.join("\n")))
}
