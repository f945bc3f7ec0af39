/** Pairs of singular and plural endings, each with what must come before it. */
const ENDINGS: [before: RegExp, singular: string, plural: string][] = [
  [/[a-z]{2}[a-rt-z]$/, "", "s"],
  [/[a-z]{2}(?:[sxzoi]|[cs]h)$/, "", "es"],
  [/[a-z][^aeiou]$/, "y", "ies"],
  [/[a-z](?:[eo]a|l)$/, "f", "ves"],
  [/kni$/, "fe", "ves"],
]

/** The word, then what may be its singular or plural. A wrong guess is a word nobody has used. */
export function singularAndPlural(word: string): string[] {
  const singulars = swapEndings(word, "singular")
  return [word, ...(singulars.length > 0 ? singulars : swapEndings(word, "plural"))]
}

function swapEndings(word: string, wanted: "singular" | "plural"): string[] {
  return ENDINGS.flatMap(([before, singular, plural]) => {
    const [from, to] = wanted === "plural" ? [singular, plural] : [plural, singular]
    const stem = word.slice(0, word.length - from.length)
    return word.endsWith(from) && before.test(stem) ? [stem + to] : []
  })
}
