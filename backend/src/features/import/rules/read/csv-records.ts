import { type Options, parse } from "csv-parse"
import { parse as parseAll } from "csv-parse/sync"
import type { HeaderFinder } from "./header"
import { Unreadable } from "./unreadable"

const SEPARATORS = [",", ";", "\t", "|"]
const CHUNK_LENGTH = 32 * 1024
const OPTIONS: Options = {
  record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 1_000_000,
}

/** The one under which most headings make sense. */
function separatorOf(text: string, findHeader: HeaderFinder): string {
  const scores = SEPARATORS.map((delimiter) => {
    const options = { ...OPTIONS, delimiter, to: 50, skip_records_with_error: true }
    return findHeader(parseAll(text.slice(0, CHUNK_LENGTH), options))?.score ?? 0
  })
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ","
}

/** Blank rows are kept, so that a record's place is its row in a spreadsheet. */
export async function* csvRecords(
  text: string,
  findHeader: HeaderFinder,
): AsyncGenerator<string[]> {
  const [hint = "", separator] = /^"?sep=(.)"?[,;\t]*(?:\r*\n|\r)/i.exec(text) ?? []
  const records: string[][] = []
  const parser = parse({
    ...OPTIONS,
    delimiter: separator ?? separatorOf(text, findHeader),
    on_record: (record: string[]) => void records.push(record),
  })
  const failure = new Promise<Error>((resolve) => parser.once("error", resolve))
  const bytes = Buffer.from(text.slice(hint.length))
  for (let start = 0; start < bytes.length + CHUNK_LENGTH; start += CHUNK_LENGTH) {
    const failed = await new Promise((resolve) => {
      if (start < bytes.length) parser.write(bytes.subarray(start, start + CHUNK_LENGTH), resolve)
      else parser.end(resolve)
    })
    if (failed) {
      await failure
      const message =
        'A quotation mark (") opens a cell here and is not closed, or the row is far too long.'
      throw new Unreadable(message, parser.info.records + 1)
    }
    yield* records.splice(0)
  }
}
