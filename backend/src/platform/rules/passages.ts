import type { Versions } from "#contracts/common/edit"

/** Each line of an article is a paragraph. */
export const PARAGRAPH_BREAK = "\n"

/** Where each paragraph is. One that occurs twice could be mistaken for its twin, and has -1. */
function placesIn(paragraphs: string[]): Map<string, number> {
  const places = new Map<string, number>()
  for (const [index, text] of paragraphs.entries()) places.set(text, places.has(text) ? -1 : index)
  return places
}

/**
 * Cuts three versions of a text at the paragraphs that nobody has touched, so that each stretch can
 * be merged alone. A version with no paragraph in a stretch has `undefined` for it.
 */
export function passagesOf(texts: Versions<string>): Versions<string | undefined>[] {
  const sides = [texts.base, texts.mine, texts.theirs].map((text) => text.split(PARAGRAPH_BREAK))
  const places = sides.map(placesIn)
  const passages: Versions<string | undefined>[] = []
  let starts = [0, 0, 0]

  function cutBefore(ends: number[]): void {
    const [base, mine, theirs] = sides.map((paragraphs, side) => {
      const stretch = paragraphs.slice(starts[side], ends[side])
      return stretch.length > 0 ? stretch.join(PARAGRAPH_BREAK) : undefined
    })
    if ((base ?? mine ?? theirs) !== undefined) passages.push({ base, mine, theirs })
    starts = ends
  }

  for (const paragraph of sides[0] ?? []) {
    const found = places.map((inSide) => inSide.get(paragraph) ?? -1)
    if (found.some((index, side) => index < (starts[side] ?? 0))) continue
    cutBefore(found)
    cutBefore(found.map((index) => index + 1))
  }
  cutBefore(sides.map(({ length }) => length))
  return passages
}
