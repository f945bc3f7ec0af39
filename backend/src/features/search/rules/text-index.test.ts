import { describe, expect, it } from "vitest"
import type { TextDocument } from "./text-document"
import { TextIndex } from "./text-index"

const SHELF: TextDocument[] = [
  { id: "light-soy", name: "Light Soy Sauce 500ml", nativeName: "金標生抽", brand: "Red Gate" },
  { id: "dark-soy", name: "Dark Soy Sauce", nativeName: "老抽酱油", language: "zh" },
  { id: "koikuchi", name: "Koikuchi", nativeName: "濃口醤油", language: "ja" },
  { id: "gochujang", name: "Gochujang", keywords: ["Korean", "RG-104", "5012345678900"] },
  { id: "kimchi", name: "Cabbage Kimchi", description: "Good with rice and coriander." },
  { id: "shin", name: "Spicy Instant Noodles 신라면" },
  { id: "tonkotsu", name: "Pork Broth Kit", nativeName: "とんこつラーメン" },
  { id: "pho", name: "Phở Stock Cubes" },
  { id: "phoenix", name: "Phoenix Tea" },
  { id: "green-tea", name: "Green Tea", nativeName: "绿茶" },
  { id: "peas", name: "Wasabi Peas" },
  { id: "wrappers", name: "Wrappers", nativeName: "Bánh tráng Đà Nẵng" },
  { id: "fish-sauce", name: "Fish Sauce", nativeName: "น้ำปลาแท้" },
  { id: "rice", name: "Thai Jasmine Rice", nativeName: "茉莉香米" },
  { id: "vinegar", name: "Rice Vinegar", nativeName: "米醋" },
  { id: "pak-choi", name: "Pak Choi" },
  { id: "prawns", name: "King Prawns" },
  { id: "peanuts", name: "Salt & Chilli Peanuts" },
  { id: "foil", name: "Kitchen Foil" },
]

function indexOf(documents: TextDocument[], synonyms: string[][] = []) {
  const index = new TextIndex()
  for (const document of documents) index.put(document)
  index.setSynonyms(synonyms)
  return index
}

const shop = indexOf(SHELF, [
  ["pak choi", "bok choy"],
  ["prawn", "shrimp"],
  ["coriander", "cilantro"],
  ["soy sauce", "shoyu"],
])

describe("a query that needs no correction", () => {
  it.each([
    ["gochu", ["gochujang"]],
    ["gochu jang", ["gochujang"]],
    ["jang", ["gochujang"]],
    ["nuts", ["peanuts"]],
    ["chillies", ["peanuts"]],
    ["salt and chilli", ["peanuts"]],
    ["pho", ["pho", "phoenix"]],
    ["banh trang da nang", ["wrappers"]],
    ["banhtrang", ["wrappers"]],
    ["sauce light", ["light-soy"]],
    ["red gate 500 ml", ["light-soy"]],
    ["rg-104", ["gochujang"]],
    ["5012345678900", ["gochujang"]],
    ["ＧＲＥＥＮ　ｔｅａ", ["green-tea"]],
    ['"green" %tea% 🍵', ["green-tea"]],
    ["rice", ["rice", "vinegar", "kimchi"]],
    ["米", ["rice", "vinegar"]],
    ["金标", ["light-soy"]],
    ["醬油", ["koikuchi", "dark-soy"]],
    ["酱油", ["koikuchi", "dark-soy"]],
    ["醤油", ["koikuchi", "dark-soy"]],
    ["茉莉米", ["rice"]],
    ["라면", ["shin"]],
    ["라ㅁ", ["shin"]],
    ["らーめん", ["tonkotsu"]],
    ["ﾗｰﾒﾝ", ["tonkotsu"]],
    ["しょうゆ", ["koikuchi"]],
    ["ปลา", ["fish-sauce"]],
    ["น้ำ", ["fish-sauce"]],
    ["bok choy", ["pak-choi"]],
    ["bokchoy", ["pak-choi"]],
    ["bok ch", ["pak-choi"]],
    ["shrimps", ["prawns"]],
    ["cilantro", ["kimchi"]],
  ])("%s", (query, ids) => {
    expect(shop.search(query)).toMatchObject({ ids, correctedQuery: null })
  })
})

describe("romanisation", () => {
  const index = indexOf(SHELF)

  it.each([
    ["sheng chou", "light-soy"],
    ["shēngchōu", "light-soy"],
    ["shengch", "light-soy"],
    ["lu cha", "green-tea"],
    ["lvcha", "green-tea"],
    ["shoyu", "koikuchi"],
    ["shouyu", "koikuchi"],
    ["shōyu", "koikuchi"],
    ["ramen", "tonkotsu"],
    ["ramyeon", "shin"],
    ["sillamyeon", "shin"],
  ])("%s", (query, id) => {
    expect(index.search(query)).toMatchObject({ ids: [id], correctedQuery: null })
  })

  it("reads a name as Japanese when a character exists only there", () => {
    expect(indexOf([{ id: "a", name: "醤油" }]).search("shoyu").ids).toEqual(["a"])
  })
})

describe("correction", () => {
  it.each([
    ["kimchee", "kimchi", "kimchi"],
    ["noodels", "noodles", "shin"],
    ["hochujang", "gochujang", "gochujang"],
    ["vinnegar", "vinegar", "vinegar"],
    ["rce", "rice", "rice"],
    ["gochj", "gochujang", "gochujang"],
    ["ligt sy sauce 500ml", "light soy sauce 500ml", "light-soy"],
    ["greenxtea", "green tea", "green-tea"],
    ["ricejasmine", "rice jasmine", "rice"],
    ["green pea", "green tea", "green-tea"],
    ["cilantor", "cilantro", "kimchi"],
    ["organic kimchi", "kimchi", "kimchi"],
    ["organic kimchee", "kimchi", "kimchi"],
    ["light soy sauce 750", "light soy sauce", "light-soy"],
  ])("%s", (query, correctedQuery, first) => {
    const result = shop.search(query)
    expect([result.correctedQuery, result.ids[0]]).toEqual([correctedQuery, first])
  })

  it("does not guess between two short words", () => {
    const index = indexOf(["Tea", "Pea"].map((name) => ({ id: name, name })))
    expect(index.search("gea").ids).toEqual([])
  })

  it("forgives one wrong character in a long Chinese name", () => {
    expect(shop.search("茉莉乡米").ids).toEqual(["rice"])
  })

  it("leaves a word that exists alone", () => {
    expect(shop.search("tea").ids).toEqual(["green-tea", "phoenix"])
  })

  it.each([
    "",
    " ",
    "%",
    "🍜",
    "xqzvw",
    "zzz 500",
    "blue velvet rice sofa",
    "電腦",
    "ñ".repeat(10_000),
  ])("finds nothing for nonsense %#", (query) => {
    expect(shop.search(query)).toMatchObject({ ids: [], correctedQuery: null })
  })

  it("reads only the start of a huge query", () => {
    expect(shop.search("kimchi ".repeat(1500) + "tea").ids).toEqual(["kimchi"])
  })
})

describe("ranking", () => {
  it("goes from whole name to description, with shorter names first in a tie", () => {
    const documents = [
      { id: "whole", name: "Miso" },
      { id: "short", name: "Miso Soup" },
      { id: "long", name: "Miso Glaze Kit" },
      { id: "brand", name: "Bowl", brand: "Miso House" },
      { id: "reading", name: "Paste", nativeName: "みそ" },
      { id: "keyword", name: "Dashi", keywords: ["miso"] },
      { id: "description", name: "Tofu", description: "For miso soup." },
    ]
    const { ids } = indexOf(documents.toReversed()).search("miso")
    expect(ids).toEqual(documents.map(({ id }) => id))
  })

  it("prefers words that stand together", () => {
    const index = indexOf([
      { id: "apart", name: "Sesame Chilli Oil" },
      { id: "together", name: "Pure Toasted Sesame Oil" },
    ])
    expect(index.search("sesame oil").ids).toEqual(["together", "apart"])
  })
})

describe("changes", () => {
  it("forgets replaced and removed text, even as a spelling", () => {
    const index = indexOf([{ id: "a", name: "Galangal" }])
    index.put({ id: "a", name: "Ginger" })
    expect(index.search("galangl").ids).toEqual([])
    expect(index.search("ginger").ids).toEqual(["a"])
    index.remove("a")
    expect(index.search("ginger").ids).toEqual([])
  })

  it("applies and withdraws synonyms at once, in any script", () => {
    const index = indexOf([{ id: "a", name: "Spring Onions" }], [["spring onion", "蔥", "", "%"]])
    expect(index.search("葱").ids).toEqual(["a"])
    index.setSynonyms([])
    expect(index.search("葱").ids).toEqual([])
  })
})
