import { readdirSync, readFileSync } from "node:fs"
import path from "node:path"
import { parse } from "csv-parse/sync"
import { environment } from "#platform/environment"
import { LANGUAGES, Vocabulary, type VocabularyRow } from "./rules/vocabulary"

export function readVocabularyRows(root: string): VocabularyRow[] {
  const folder = path.join(root, "data", "vocabulary")
  const files = readdirSync(folder).filter((file) => file.endsWith(".csv"))
  return files.sort().flatMap((file) =>
    parse<Partial<Record<string, string>>>(readFileSync(path.join(folder, file)), {
      columns: true,
      bom: true,
      trim: true,
      skip_empty_lines: true,
    }).map((cells) => ({
      thing: cells.thing ?? "",
      kindOf: cells["kind of"] ?? "",
      names: Object.fromEntries(
        LANGUAGES.map((language) => [language, cells[language]?.split("|").filter(Boolean) ?? []]),
      ),
    })),
  )
}

let vocabulary: Vocabulary | undefined

/** Read on first use, because builds load the modules with no environment. */
export function shopVocabulary(): Vocabulary {
  return (vocabulary ??= new Vocabulary(readVocabularyRows(environment().SHOP_ROOT)))
}
