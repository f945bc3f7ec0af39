import type { Encoding } from "#contracts/common/encodings"
import type { Reading } from "#contracts/import/report"
import type { ImportedProduct } from "./imported-product"

const MOST_SAMPLES = 3
const NOT_ASCII = /[^\t-~]/
const AROUND_NOT_ASCII = /[^,;|"\t\r\n]{0,30}[^\t-~][^,;|"\t\r\n]{0,30}/gu

/** What would show a wrong encoding: names, or other cells if the names are plain or were refused. */
export function readingOf(
  { text, encoding }: { text: string; encoding: Encoding },
  products: ImportedProduct[],
): Reading | undefined {
  const first = text.search(NOT_ASCII)
  if (first < 0) return undefined
  const names = products
    .flatMap(({ title = "", nativeName = "" }) => [title, nativeName])
    .filter((name) => NOT_ASCII.test(name))
  const source = names.slice(0, 100).join("\n") || text.slice(Math.max(0, first - 30), first + 2000)
  return { encoding, samples: [...new Set(source.match(AROUND_NOT_ASCII))].slice(0, MOST_SAMPLES) }
}
