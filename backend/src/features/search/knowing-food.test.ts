import { describe, expect, it } from "vitest"
import { readVocabularyRows } from "./read-vocabulary"
import type { TextDocument } from "./rules/text-document"
import { TextIndex } from "./rules/text-index"
import { Vocabulary } from "./rules/vocabulary"
import { toTexts } from "./rules/words"

const vocabulary = new Vocabulary(readVocabularyRows("."))

const SHELF: TextDocument[] = [
  { id: "floss", name: "Mint Dental Floss 25m", nativeName: "薄荷牙線 25米", isFood: false },
  { id: "rice", name: "Thai Fragrant Rice (New Crop) 5kg", nativeName: "泰國香米 5公斤" },
  { id: "vinegar", name: "Rice Vinegar", nativeName: "米醋" },
  { id: "corn", name: "Whole Kernel Corn", nativeName: "粟米" },
  { id: "honey", name: "Australian Blossom Honey - Squeezy 400g", nativeName: "蜂蜜 (方便裝)" },
  { id: "honey-crisps", name: "Crisps Honey Flavour", nativeName: "薯片蜂蜜味" },
  { id: "tuna", name: "Tuna Chunks in Olive Oil" },
  { id: "olive-oil", name: "Extra Virgin Olive Oil Casa Sol", brand: "Casa Sol" },
  { id: "hair-oil", name: "Argan Oil", isFood: false },
  { id: "ramen", name: "Miso Ramen", categories: [["Instant Noodles", "Packets"]] },
  { id: "miso", name: "White Miso", nativeName: "白みそ" },
  { id: "dumplings", name: "Cabbage & Pork Dumplings", nativeName: "白菜豬肉水餃" },
  { id: "wrappers", name: "Dumpling Wrappers", nativeName: "饺子皮" },
  { id: "dark-soy", name: "Soy Sauce (Dark)" },
  { id: "light-soy", name: "Light Soy Sauce", nativeName: "生抽" },
  { id: "cola", name: "Cola No Sugar" },
  { id: "sugar", name: "Soft Golden Baking Sugar" },
  { id: "milk", name: "Hi-Calcium Milk Drink", categories: [["Milk / Milk drinks"]] },
  { id: "apples", name: "Plastic Tray (4 pcs)", brand: "Fuji Apples" },
  { id: "coconut", name: "Young Coconut" },
  { id: "pineapple", name: "Pineapple Slices in Syrup" },
  { id: "beer", name: "Beer - Can 330mL x 6" },
  { id: "fish-sauce", name: "น้ำปลาแท้" },
  { id: "turmeric", name: "Pure Gold", nativeName: "हल्दी", language: "hi" },
]

function indexOf(synonyms: string[][] = []) {
  const index = new TextIndex(() => vocabulary)
  for (const document of SHELF) index.put(document)
  index.setSynonyms(synonyms)
  return index
}

const shop = indexOf()

it("does not take a product for the other thing on its shelf", () => {
  const index = new TextIndex(() => vocabulary)
  index.put({
    id: "plain",
    name: "Rice Flour",
    categories: [["Rice flour / Glutinous rice flour"]],
  })
  expect(index.search("糯米粉")).toMatchObject({ ids: ["plain"], fitting: 0 })
})

function fitting(query: string, index = shop) {
  const { ids, fitting } = index.search(query)
  return ids.slice(0, fitting)
}

describe("what a product is comes before what it mentions", () => {
  it.each([
    ["米|rice|쌀|ข้าว|gạo|gao|चावल|chawal|お米", ["rice"]],
    ["honey|蜂蜜|꿀", ["honey"]],
    ["方便面|即食麵|라면", ["ramen"]],
    ["味噌|miso", ["miso"]],
    ["饺子|만두|猪肉饺子|dumplings pork", ["dumplings"]],
    ["老抽|dark soy", ["dark-soy"]],
    ["olive oil|casa sol oil", ["olive-oil"]],
    ["oil", ["olive-oil", "hair-oil"]],
    ["tuna in oil|fish", ["tuna"]],
    ["sugar|糖", ["sugar"]],
    ["牛奶", ["milk"]],
    ["苹果", ["apples"]],
    ["dừa", ["coconut"]],
    ["dứa", ["pineapple"]],
    ["fish sauce|nước mắm|nuoc mam", ["fish-sauce"]],
    ["turmeric|haldi|हल्दी", ["turmeric"]],
    ["honey crisps", ["honey-crisps"]],
  ])("%s", (queries, ids) => {
    for (const query of queries.split("|")) expect([query, fitting(query)]).toEqual([query, ids])
  })

  it("finds every kind of a thing, but not the other kinds of a kind", () => {
    expect(fitting("간장").sort()).toEqual(["dark-soy", "light-soy"])
    expect(fitting("生抽")).toEqual(["light-soy"])
  })

  it("lists what only mentions a thing, and does not call it a fit", () => {
    expect(shop.search("mint")).toMatchObject({ ids: ["floss"], fitting: 0 })
  })
})

it("takes a unit for a unit, in a name and in a query", () => {
  expect(shop.search("米").ids).not.toContain("floss")
  expect(shop.search("牙线 25米").ids).toEqual(["floss"])
})

it("keeps Hindi's vowel signs and Thai's tone marks in their words", () => {
  expect(toTexts("बासमती चावल, ข้าวเหนียว")).toEqual(["बासमती", "चावल", "ข้าวเหนียว"])
  expect(toTexts("मूँगफली प्याज़")).toEqual(toTexts("मूंगफली प्याज"))
})

it("mends and completes the vocabulary's names, but never respells one", () => {
  expect(shop.search("sweetcron")).toMatchObject({ correctedQuery: "sweetcorn", ids: ["corn"] })
  expect(shop.search("パイナ").ids).toEqual(["pineapple"])
  expect(shop.search("beef").ids).toEqual([])
})

it("says so when it offers a broader thing, and offers none from a whole aisle", () => {
  expect(shop.search("糙米")).toMatchObject({ correctedQuery: "rice", partial: true, fitting: 1 })
  expect(shop.search("秋葵")).toMatchObject({ ids: [], partial: false })
})

it("adds the owner's synonyms to a thing's names, both ways", () => {
  const index = indexOf([
    ["bigas", "rice"],
    ["kinako gold", "turmeric"],
  ])
  index.put({ id: "own", name: "Kinako Gold" })
  expect(fitting("bigas", index)).toEqual(["rice"])
  expect(index.search("姜黄").ids).toEqual(["turmeric", "own"])
})
