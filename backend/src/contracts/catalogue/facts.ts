import { pictureAddress } from "../common/picture-address"
import { line } from "../common/text"
import { readYouTubeId } from "../videos/youtube"
import { type AnyFact, choice, flag, freeText, link, wholeNumber } from "./fact-kinds"

/**
 * What a product keeps in its metadata. One entry here gives a fact its storage, its import and
 * export columns and its field in the product form.
 */
const PRODUCT_FACTS = {
  cuisine: freeText({ key: "cuisine", headings: "Cuisine", most: 100 }),
  promotion: choice({
    key: "promotion",
    headings: "Promotion",
    choices: {
      bundle: { label: "Bundle", words: "bundle" },
      freeDelivery: { label: "Free delivery", words: "free delivery, freedelivery" },
      "": { label: "None", words: "none, sale, no" },
    },
    field: { group: "selling", label: "Promotion", hint: "For a sale price, use a price list" },
  }),
  ageRestricted: flag({
    key: "age_restricted",
    headings:
      "Age restricted, age restriction, age check, age verification, age limit, minimum age, over 18, id check, id required, challenge 25, 年龄限制, 年齡限制, 年齢制限, 年齢確認, 성인인증, 연령제한",
    yes: "18, 18+, over 18, 18 plus",
    no: "none",
    field: {
      group: "selling",
      label: "Age restricted",
      hint: "Checkout asks for the buyer's age. Alcohol, knives, tobacco and the like are ticked once saved, unless you then untick them",
    },
  }),
  orderLimit: wholeNumber({
    key: "order_limit",
    headings:
      "Order limit, limit per order, max per order, maximum per order, purchase limit, max order quantity, maximum order quantity, max order qty, maximum allowed quantity, limit per customer, max per customer, 限购, 限購",
    most: 999,
    field: {
      group: "selling",
      label: "Limit per order",
      hint: "The most that one order can hold, counting all sizes together",
    },
  }),
  temperature: choice({
    key: "temperature",
    headings:
      "Temperature, temperature zone, temp zone, storage temperature, storage temp, temperature class, temperature band, temperature regime, temperature type, temperature control, temp, storage type, storage class, storage zone, storage regime, ambient chilled frozen, frozen chilled ambient, temperature c, temp c, storage temperature c, storage temp c, 温度, 溫度, 温层, 溫層, 温区, 温度帯, 储存温度, 儲存溫度, 保存温度, 보관온도",
    choices: {
      ambient: {
        label: "Ambient",
        words:
          "ambient, amb, a, room, rt, shelf, shelf stable, shelf-stable, long life, grocery, dried, 干货, 乾貨, 室温, 室溫",
      },
      chilled: { label: "Chilled", words: "chilled, chill, chl, c, fresh, 保鲜, 保鮮" },
      frozen: { label: "Frozen", words: "frozen, freeze, froz, fzn, f, 冰冻, 冰凍" },
      "": { label: "Automatic", words: "automatic, auto, not set, unknown, -, n/a, none, tbc" },
    },
    field: { label: "Temperature" },
  }),
  soldBy: choice({
    key: "sold_by",
    headings:
      "Sold by, sold by weight, sell by weight, priced by, priced by weight, by weight, weighed, weighed item, is weighed, weighable, catch weight, variable weight, 计价方式, 計價方式, 称重, 稱重",
    choices: {
      "": {
        label: "Each",
        words:
          "each, ea, item, items, unit, units, piece, pieces, pc, pcs, pack, packs, packet, bag, box, case, bottle, can, tin, jar, bunch, count, quantity, qty, no, n, false, 0, 件, 个, 個, 计件, 計件, 否",
      },
      weight: {
        label: "Weight",
        words:
          "weight, weighed, weighted, wt, kg, kgs, kilo, kilos, kilogram, kilograms, kilogramme, 1kg, 1 kg, catch weight, variable weight, yes, y, true, 1, ✓, ✔, 是, 称重, 稱重, 重量, 公斤, 千克",
      },
    },
    field: { label: "Sold by" },
  }),
  backupUrl: link({
    key: "backup_url",
    headings: "Backup picture, backup url",
    check: pictureAddress,
    expected: "a picture's web address",
    field: {
      group: "media",
      label: "Backup URL",
      hint: "A picture to show if the main one cannot be had",
    },
  }),
  video: link({
    key: "video_id",
    headings: "Video, video id, video url, youtube",
    check: line(2000)
      .refine(
        (typed) => !typed || readYouTubeId(typed),
        "Enter a YouTube link or an 11-character id",
      )
      .transform((typed) => readYouTubeId(typed) ?? ""),
    expected: "a YouTube link or id",
    toAddress: (id) => `https://youtu.be/${id}`,
    field: { group: "media", label: "Video ID", hint: "A YouTube link or id" },
  }),
}

type Declared = typeof PRODUCT_FACTS
export type FactName = keyof Declared
export type ProductFacts = { [Name in FactName]: ReturnType<Declared[Name]["read"]> }
export type FormFactName = {
  [Name in FactName]: Declared[Name] extends { field: object } ? Name : never
}[FactName]

export const FACTS = Object.entries(PRODUCT_FACTS) as [FactName, AnyFact][]
export const FORM_FACTS = FACTS.filter(([, { field }]) => field) as [FormFactName, AnyFact][]

export const formFactSchemas = Object.fromEntries(
  FORM_FACTS.map(([name, { schema }]) => [name, schema]),
) as { [Name in FormFactName]: Declared[Name]["schema"] }

function readEach(facts: typeof FACTS, metadata: Record<string, unknown>): ProductFacts {
  return Object.fromEntries(
    facts.map(([name, { key, read }]) => [name, read(metadata[key])]),
  ) as ProductFacts
}

export function readFacts(metadata: Record<string, unknown>): ProductFacts {
  return readEach(FACTS, metadata)
}

export function readFormFacts(metadata: Record<string, unknown>): Pick<ProductFacts, FormFactName> {
  return readEach(FORM_FACTS, metadata)
}

const EXPECTED_CHOICES: Partial<Record<FactName, string>> = {
  temperature: "ambient, chilled or frozen",
  soldBy: "weight or each",
}

/** Says which values, typed into Medusa's own metadata editor, count as not given. */
export function unreadableFacts(metadata: Record<string, unknown>): string[] {
  return FACTS.flatMap(([name, fact]) => {
    const stored = metadata[fact.key] ?? ""
    const expected =
      fact.kind === "number" ? `a whole number from 1 to ${fact.most}` : EXPECTED_CHOICES[name]
    const isUnset = stored === "" || (name === "soldBy" && stored === "each")
    return expected && !isUnset && !fact.read(stored)
      ? `Its ${fact.key} is ignored, because ${JSON.stringify(stored)} is not ${expected}.`
      : []
  })
}

/** Only those that are given. Medusa removes a key that is set to "", as an unset fact is. */
export function factsAsMetadata(
  facts: Partial<ProductFacts>,
): Record<string, string | number | boolean> {
  return Object.fromEntries(
    FACTS.flatMap(([name, { key }]) =>
      facts[name] === undefined ? [] : [[key, facts[name] ?? ""]],
    ),
  )
}
