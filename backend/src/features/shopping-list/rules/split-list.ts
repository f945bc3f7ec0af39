const BULLET =
  /^(?:[-–—*•·◦●○□☐✓>・]|\[[ x]?\]|\(?\d{1,3}(?:\)|\.(?!\d)|、)|[①-⑳]|[\s\p{Extended_Pictographic}]|\uFE0F|\u200D)+/iu
const TITLE =
  /^(?:(?:my|our|weekly) )*(?:(?:shopping|grocery)(?: list)?|groceries|list|to buy)$|^(?:[购購]物清?[单單]|買い?物リスト|장보기(?: 목록)?)$|:$/i
// A comma between digits is part of a number.
const COMMA = /(?<!\d),|,(?!\d)/
const ONLY_AN_AMOUNT = /^[x×*]? ?[\d.,]+ ?(?:x|k?g|[cm]?l|packs?|[包瓶个個盒袋罐])?$/i

function tidy(text: string): string {
  return text.replace(BULLET, "").replace(/[.。!?\s]+$/, "")
}

function atCommas(line: string): string[] {
  const items: string[] = []
  // What leads "Veg: ginger, pak choi" is a heading.
  for (const part of line.replace(/^[^:,\d]+:(?=.*,)/, "").split(COMMA)) {
    const item = tidy(part)
    items.push(ONLY_AN_AMOUNT.test(item) ? `${items.pop() ?? ""} ${item}`.trim() : item)
  }
  return items
}

/**
 * The things on a list, without its bullets, numbering and headings. Commas part things too, but among
 * several lines "soy sauce, light" may be one thing, which only the catalogue can say.
 */
export function splitList(text: string, isOneThing: (words: string) => boolean): string[] {
  const lines = text
    .split(/[\n\u2028]/)
    .map((line) =>
      tidy(
        tidy(line)
          .normalize("NFKC")
          .replace(/\uFEFF|\u200B/g, ""),
      ),
    )
    .map((line) => line.replace(/\s+/g, " "))
    .filter((line) => line && !TITLE.test(line))
  return lines
    .flatMap((line) => line.split(/[;、]/))
    .flatMap((line) => {
      const parts = atCommas(line)
      return lines.length > 1 && parts.length === 2 && isOneThing(line) ? tidy(line) : parts
    })
    .filter((item) => /[\p{L}\d]/u.test(item))
}
