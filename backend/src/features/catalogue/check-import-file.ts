import { isUtf8 } from "node:buffer"
import { parse } from "csv-parse/sync"
import { z } from "zod"
import { invalid } from "#platform/refusal"
import { limitsBroken } from "./rules/product-limits"

type Row = Record<string, string>

function readRows(filename: string, content: Buffer): Row[] {
  if (!isUtf8(content) || content.includes(0)) {
    throw invalid(`${filename} is not a CSV file in UTF-8`)
  }
  try {
    return parse(content, {
      bom: true,
      skip_empty_lines: true,
      columns: (headings: string[]) => headings.map((heading) => heading.trim().toLowerCase()),
    }) as Row[]
  } catch (error) {
    throw invalid(`${filename} could not be read as CSV: ${(error as Error).message}`)
  }
}

function readMetadata(cell = "{}"): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(cell))
  } catch {
    // Medusa's import reports this itself.
    return {}
  }
}

/** Medusa imports in the background, so a product over the maximums is refused before it starts. */
export function checkImportFile(filename: string, content: Buffer): void {
  for (const [index, row] of readRows(filename, content).entries()) {
    const fault = limitsBroken({
      title: row["product title"],
      description: row["product description"],
      thumbnail: row["product thumbnail"],
      images: Object.entries(row)
        .filter(([heading, url]) => heading.startsWith("product image") && url)
        .map(([, url]) => ({ url })),
      metadata: readMetadata(row["product metadata"]),
    })
    if (fault) throw invalid(`${filename}, row ${index + 2}. ${fault}`)
  }
}
