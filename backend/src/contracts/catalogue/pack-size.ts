/** The contents of a whole pack. */
export interface PackSize {
  amount: number
  unit: "g" | "ml" | "each"
  /** What food in liquid weighs without it. */
  drainedGrams?: number
}

/** `name` is how the shop writes it. */
const UNITS: (PackSize & { name: string; spellings: string })[] = [
  { name: "g", amount: 1, unit: "g", spellings: "g|grs?|gms?|grams?|grammes?|克" },
  { name: "kg", amount: 1000, unit: "g", spellings: "kgs?|kilos?|kilograms?|公斤|千克" },
  { name: "ml", amount: 1, unit: "ml", spellings: "mls?|millilit(?:re|er)s?|毫升" },
  { name: "cl", amount: 10, unit: "ml", spellings: "cl" },
  { name: "l", amount: 1000, unit: "ml", spellings: "l|lt|ltrs?|lit(?:re|er)s?|公?升" },
  { name: "pack", amount: 1, unit: "each", spellings: "packs?|pks?" },
  { name: "pieces", amount: 1, unit: "each", spellings: "pieces?|pcs?|count|ct" },
]
const SPELLINGS = UNITS.map(({ spellings }) => new RegExp(`^(?:${spellings})$`))

const TIMES = " ?[x×*] ?"
const AMOUNT = String.raw`\d+(?:[.,]\d+)?|\.\d+`
const UNIT = UNITS.map(({ spellings }) => spellings).join("|")
const SIZE = String.raw`(?:(\d+)${TIMES})?(${AMOUNT})[ -]?(${UNIT})(?:${TIMES}(\d+))?`
const WHOLE_SIZE = new RegExp(
  `^${SIZE}(?: ?℮| (?:bag|bottle|box|can|carton|jar|pack|pouch|tin|tub)s?)?$`,
)
const SIZE_IN_NAME = new RegExp(
  String.raw`(?<![\d£$€#]|\d[.,])${SIZE}(?![\p{sc=Latin}\d]|[.,]\d)`,
  "gu",
)

const DRAINED = String.raw`(?:net )?drained(?: net)?(?: weight| wt\.?)?|固形物?(?:含量|重|量)?|[沥瀝][干乾]物?重?`
const DRAINED_FIRST = new RegExp(String.raw`(?:${DRAINED}) ?:? ?${SIZE}(?![a-z\d])`)
const DRAINED_LAST = new RegExp(String.raw`(?<![\d.,])${SIZE} ?(?:when |once )?(?:${DRAINED})`)
// What is left around a drained weight once it has become "§".
const AROUND_DRAINED = / ?[([] ?§ ?[)\]]|[ ,;/–-]*§[,;]?|\bnet(?: weight| wt\.?)?:? ?/g

// What is left of a name once each size in it has become "§".
const DOUBTS = [
  /[\d½¼¾](?:[-–~/⁄+]| to )§|[½¼¾] ?§|§ ?\+|[<>~±] ?§/,
  /§ ?(?:of )?(?:protein|free|extra)$|\b(?:per|approx\.?|min\.?) ?§/,
  /\d ?[x×*] ?§|§\)? ?\(?[x×*] ?\d|(?:^|[ (])[x×] ?\d+(?:$|[ )])|\d[x×](?:$|[ )])/,
  /\d ?\/ ?(?:box|case|pack|ctn)|\b(?:box|case|tray|set|bundle) of \d|\b(?:twin|triple|multi)[ -]?pack/,
  /§ ?(?:\/ ?|per )(?:roll|sheet|sachet|tablet|capsule)\b/,
  /\d ?(?:cans|bottles|tins|jars|bags|sachets|packets)\b/,
]
const OTHER_MEASURE =
  /\d ?(?:(?:fl\.? ?)?oz|lbs?|pints?)\b|\d(?:g|kg|ml)\d|\d[.,]\d+[.,]\d+ ?(?:g|ml)\b/

interface Spelt {
  size: PackSize
  title: string
  /** How many tins or bags it is made of. */
  count: number
}

function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/\bpack of (\d+)(?![\d.,]| ?(?:k?g|[mc]?l)\b)/g, "$1 pack")
    .trim()
}

function fromMatch([, before, amount = "", spelling = "", after]: string[]): Spelt | null {
  const unit = UNITS[SPELLINGS.findIndex((pattern) => pattern.test(spelling))]
  if (!unit) return null
  // The mark in "1,000 g" or "1.000 g" could set off thousands, as could a space before "000".
  const couldBeThousands = unit.amount === 1 ? /^[1-9]\d*[.,]\d{3}$/ : /^[1-9]\d*,\d{3}$/
  if (couldBeThousands.test(amount) || /^0\d/.test(amount)) return null
  const each = Number(amount.replace(",", "."))
  const count = Number(before ?? 1) * Number(after ?? 1)
  const total = Number((count * each * unit.amount).toFixed(3))
  if (!(total > 0 && total < 1e9) || (unit.unit === "each" && !Number.isInteger(each))) return null
  return {
    size: { amount: total, unit: unit.unit },
    title: `${count > 1 ? `${count} x ` : ""}${each} ${unit.name}`,
    count,
  }
}

/** Takes "(240 g drained)" or "drained weight 240 g" out of tidy text. */
function takeDrained(text: string): { rest: string; drained: Spelt | null } {
  const match = DRAINED_FIRST.exec(text) ?? DRAINED_LAST.exec(text)
  const drained = match && fromMatch(match)
  if (!match || drained?.size.unit !== "g") return { rest: text, drained: null }
  const rest = text.replace(match[0], "§").replace(AROUND_DRAINED, " ")
  return { rest: tidy(rest), drained }
}

/** In "2 x 400 g (300 g drained)" it could be one tin's or both tins'. */
function isAmbiguous({ size, count }: Spelt, drained: Spelt): boolean {
  return count > 1 && drained.count === 1 && drained.size.amount <= size.amount / count
}

/** Reads a size such as "500 g", "1,5 l", "5 x 120g", "330ml x 6", "6 pack", "Mild / 200 g" or "400 g (240 g drained)". */
export function readPackSize(text: string): PackSize | null {
  const { rest, drained } = takeDrained(tidy(text))
  const [only, ...others] = rest.split(" / ").filter((part) => /\d/.test(part))
  if (others.length > 0) return null
  const net = only ? fromMatch(WHOLE_SIZE.exec(only) ?? []) : drained
  if (!net || !drained) return net?.size ?? null
  return isAmbiguous(net, drained) ? null : { ...net.size, drainedGrams: drained.size.amount }
}

/** The size within a product's name, as a title that `readPackSize` reads. */
export function findPackSize(name: string): { title: string } | "unclear" | null {
  const { rest: text, drained } = takeDrained(tidy(name))
  const found = [...text.matchAll(SIZE_IN_NAME)].map(fromMatch)
  if (found.length === 0 && drained) return { title: `${drained.title} drained` }
  if (found.length === 0) return OTHER_MEASURE.test(text) ? "unclear" : null
  const rest = text.replace(SIZE_IN_NAME, "§")
  const fullest = found.find((spelt) => spelt?.title.includes(" x ")) ?? found[0]
  if (!fullest || DOUBTS.some((doubt) => doubt.test(rest))) return "unclear"
  const { amount, unit } = fullest.size
  const agree = found.every((spelt) => spelt?.size.amount === amount && spelt.size.unit === unit)
  if (!agree || (drained && isAmbiguous(fullest, drained))) return "unclear"
  return { title: drained ? `${fullest.title} (${drained.title} drained)` : fullest.title }
}
