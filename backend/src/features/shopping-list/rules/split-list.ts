const BULLET =
  /^(?:[-–—*•·◦●○□☐✓>・]|\[[ x]?\]|\(?\d{1,3}(?:\)|\.(?!\d)|、)|[①-⑳]|[\s\p{Extended_Pictographic}]|\uFE0F|\u200D)+/iu
const TITLE =
  /^(?:(?:my|our|weekly) )*(?:(?:shopping|grocery)(?: list)?|groceries|list|to buy)$|^(?:[购購]物清?[单單]|買い?物リスト|장보기(?: 목록)?)$|:$/i
// Messages copied from a chat begin "[31/12, 09:12] Name: ".
const CHAT_STAMP = /^\[[\d/.,: -]{8,}(?:[ap]m)?\][^:]{1,40}:/i
const AND = / (?:and|&|\+) | ?\/ ?|[和跟]|同埋/i
// A space before a word in Chinese characters, unless that word is an amount.
const GAP =
  / (?=\p{sc=Han})(?![半一二两兩三四五六七八九十]*[大小]?[包瓶盒袋罐樽桶个個只隻条條块塊把斤磅打](?: |$))/u
// A comma between digits is part of a number.
const COMMA = /(?<!\d),|,(?!\d)/
const ONLY_AN_AMOUNT = /^[x×*]? ?[\d.,]+ ?(?:x|k?g|[cm]?l|packs?|[包瓶个個盒袋罐])?$/i

export interface Judge {
  /** The words are the name of a grocery thing, whether or not it is sold. */
  namesThing: (words: string) => boolean
  /** Some product is just what the words ask for. */
  isOneThing: (words: string) => boolean
}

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

/** "Salt and pepper" and "豆腐 生抽 大米" are several things, but "无糖 豆浆" is one. */
function sideBySide(item: string, { namesThing, isOneThing }: Judge): string[] {
  const joined = item.split(AND)
  if (joined.length > 1 && joined.every(namesThing) && !namesThing(item)) return joined
  const spaced = item.split(GAP)
  const [first = "", ...others] = spaced
  // Where an amount leads, each would go to the wrong thing.
  return others.some(namesThing) && namesThing(first) && !isOneThing(item) ? spaced : [item]
}

/**
 * The things on a list, without its bullets, numbering and headings. Commas part things too, but among
 * several lines "soy sauce, light" may be one thing, which only the catalogue can say.
 */
export function splitList(text: string, judge: Judge): string[] {
  const lines = text
    .split(/[\n\u2028]/)
    .map((line) =>
      tidy(
        tidy(line)
          .normalize("NFKC")
          .replace(CHAT_STAMP, "")
          .replace(/\uFEFF|\u200B/g, ""),
      ),
    )
    .map((line) => line.replace(/\s+/g, " "))
    .filter((line) => line && !TITLE.test(line))
  return lines
    .flatMap((line) => line.split(/[;、]/))
    .flatMap((line) => {
      const parts = atCommas(line)
      return lines.length > 1 && parts.length === 2 && judge.isOneThing(line) ? tidy(line) : parts
    })
    .flatMap((item) => sideBySide(item, judge))
    .filter((item) => /[\p{L}\d]/u.test(item))
}
