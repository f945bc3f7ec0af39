import { createRequire } from "node:module"
import type * as Lindera from "lindera-wasm-nodejs-ipadic"

interface Token {
  surface: string
  reading?: string
}

let tokenizer: Lindera.Tokenizer | undefined

/** Japanese text as words in kana. A kanji that the dictionary cannot read stays as it is. */
export function readKanji(text: string): string[] {
  tokenizer ??= loadTokenizer()
  const tokens: Token[] = tokenizer.tokenize(text)
  return tokens.map(({ surface, reading }) => (reading && reading !== "*" ? reading : surface))
}

/** The dictionary takes over 100 MB of memory, so only a shop that needs it loads it. */
function loadTokenizer(): Lindera.Tokenizer {
  const lindera: typeof Lindera = createRequire(__filename)("lindera-wasm-nodejs-ipadic")
  const builder = new lindera.TokenizerBuilder()
  builder.setDictionary("embedded://ipadic")
  // Splits long compounds, so that each of their words can be found.
  builder.setMode("decompose")
  return builder.build()
}
