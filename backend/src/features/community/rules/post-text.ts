// A Markdown parser takes quadratic time on some input, and anyone can register and post. Here
// each pattern stops at the next mark of its own kind, so the cost is linear in the text.
import type { PostBlock, PostInline } from "#contracts/community/forum"
import { isSafeLink } from "#features/content"

type Link = Extract<PostInline, { type: "link" }>

const EXCERPT_LENGTH = 200
const LONGEST_WORD = 20
const ITEM = /^(?:[-*]|(\d{1,4})[.)]) +(?=\S)/
const QUOTE = /^> ?/
const INLINE = new RegExp(
  [
    /\\(?<escaped>[\\`*_[\]>-])/,
    /`(?<code>[^`\n]+)`/,
    /\[(?<label>[^[\]\n]+)\]\((?<target>(?:[^\s()]|\([^\s()]*\))+)\)/,
    /(?<![a-z\d@])(?<address>(?:https?:\/\/|www\.)[^\s<>"，。、！？（）]+)/,
    /\*\*(?<strong>[^*\s][^*\n]*)(?<!\s)\*\*/,
    /(?<!\d)\*(?<starred>[^*\s][^*\n]*)(?<!\s)\*/,
    /(?<!\w)_(?<underlined>[^_\s][^_\n]*)(?<!\s)_(?!\w)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
)

/** The shop's own addresses become paths. Null for anything but a web address. */
function hrefOf(typed: string, origin: string): string | null {
  const address = /^www\./i.test(typed) ? `https://${typed}` : typed
  if (!/^(\/|https?:)/i.test(address) || !isSafeLink(address)) return null
  const url = new URL(address, origin)
  if (url.username || url.password) return null
  const isOwn = url.origin === new URL(origin).origin && !url.pathname.startsWith("//")
  return isOwn ? url.pathname + url.search + url.hash : url.href
}

/** Leaves out the punctuation of the sentence around it. */
function trimAddress(address: string): string {
  const marks = address.includes("(") ? ".,;:!?'*" : ".,;:!?'*)"
  let end = address.length
  while (end > 0 && marks.includes(address.charAt(end - 1))) end--
  return address.slice(0, end)
}

function readMatch(
  { 0: whole, groups = {} }: RegExpExecArray | RegExpMatchArray,
  origin: string,
): PostInline[] {
  const { escaped, code, label, target, address, strong, starred, underlined } = groups
  const emphasis = starred ?? underlined
  if (code) return [{ type: "code", value: code }]
  if (strong) return [{ type: "strong", children: readInlines(strong, origin) }]
  if (emphasis) return [{ type: "emphasis", children: readInlines(emphasis, origin) }]
  const typed = target ?? trimAddress(address ?? "")
  const href = hrefOf(typed, origin)
  if (!href) return [{ type: "text", value: escaped ?? whole }]
  return [
    { type: "link", href, label: label?.trim() || null },
    ...asText(address?.slice(typed.length) ?? ""),
  ]
}

function asText(value: string): PostInline[] {
  return value ? [{ type: "text", value }] : []
}

function readInlines(text: string, origin: string): PostInline[] {
  const inlines: PostInline[] = []
  let end = 0
  for (const match of text.matchAll(INLINE)) {
    inlines.push(...asText(text.slice(end, match.index)), ...readMatch(match, origin))
    end = match.index + match[0].length
  }
  return [...inlines, ...asText(text.slice(end))]
}

/** Paragraphs, flat lists and quotes, holding bold, italics, code and links. All else is text. */
export function parsePost(text: string, origin: string): PostBlock[] {
  const blocks: PostBlock[] = []
  let open: PostBlock | null = null
  for (const line of text.split("\n")) {
    const item = ITEM.exec(line)
    if (!line.trim()) open = null
    else if (item) {
      const start = item[1] ? Number(item[1]) : null
      if (open?.type !== "list" || (open.start === null) !== (start === null))
        blocks.push((open = { type: "list", start, items: [] }))
      open.items.push(readInlines(line.slice(item[0].length), origin))
    } else {
      const type = QUOTE.test(line) ? "quote" : "paragraph"
      const children = readInlines(line.replace(QUOTE, ""), origin)
      if (open && open.type !== "list" && open.type === type)
        open.children.push(...asText("\n"), ...children)
      else blocks.push((open = { type, children }))
    }
  }
  return blocks
}

function leavesOf(inlines: PostInline[]): Exclude<PostInline, { children: unknown }>[] {
  return inlines.flatMap((inline) => ("children" in inline ? leavesOf(inline.children) : [inline]))
}

function linesOf(blocks: PostBlock[]): PostInline[][] {
  return blocks.flatMap((block) => (block.type === "list" ? block.items : [block.children]))
}

export function linksIn(blocks: PostBlock[]): Link[] {
  return leavesOf(linesOf(blocks).flat()).filter((leaf) => leaf.type === "link")
}

/** The words alone, on one line. Addresses are left out, so that no mail program makes them links. */
export function wordsOf(text: string, origin: string): string {
  return linesOf(parsePost(text, origin))
    .map((line) =>
      leavesOf(line)
        .map((leaf) => (leaf.type === "link" ? (leaf.label ?? "") : leaf.value))
        .join(""),
    )
    .join(" ")
    .replace(/\s+/g, " ")
    .trim()
}

export function excerptOf(text: string, origin: string): string {
  const letters = [...wordsOf(text, origin)]
  if (letters.length <= EXCERPT_LENGTH) return letters.join("")
  // Some scripts have no spaces, so only a space near the end moves the cut.
  const space = letters.lastIndexOf(" ", EXCERPT_LENGTH)
  const end = space > EXCERPT_LENGTH - LONGEST_WORD ? space : EXCERPT_LENGTH
  return `${letters.slice(0, end).join("")}…`
}
