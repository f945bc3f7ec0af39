import { createRequire } from "node:module"
import type * as OpenCC from "opencc-js/t2cn" with { "resolution-mode": "import" }

type Conversion = (text: string) => string

// The package has a CommonJS build but declares ES module types only, so it cannot be imported.
const { Converter }: typeof OpenCC = createRequire(__filename)("opencc-js/t2cn")

const fromHongKong: Conversion = Converter({ from: "hk", to: "cn" })
const fromTaiwan: Conversion = Converter({ from: "tw", to: "cn" })
const fromJapan: Conversion = Converter({ from: "jp", to: "cn" })

const commonForms = new Map<string, string>()

export function toSimplified(text: string): string {
  return fromHongKong(text)
}

/** Whether the character is a Japanese simplification, such as 醤 or 塩. */
export function isJapaneseForm(character: string): boolean {
  return fromHongKong(character) === character && fromJapan(character) !== character
}

/**
 * The one form shared by a character's Traditional, Simplified and Japanese variants.
 * It ignores context, so part of a name always folds as it does within the whole name.
 */
export function commonHanForm(character: string): string {
  let form = commonForms.get(character)
  if (form === undefined) {
    const seen = new Set<string>()
    for (form = character; !seen.has(form); form = fromJapan(fromTaiwan(fromHongKong(form)))) {
      seen.add(form)
    }
    commonForms.set(character, form)
  }
  return form
}
