import { chooser, seeded, zipfChooser } from "./chance"

/** What sets a copy apart from the demo product whose kind it keeps, such as "Light Soy Sauce". */
export interface Naming {
  brand: string
  /** Goes before the kind. */
  style: string
  /** Goes before the kind's native name. */
  native: string
}

const listOf = (text: string): string[] => text.trim().split(/\s+/)

const OPENINGS = listOf("b ch d f g h j k kh l m n p ph r s sh t th v w y z")
const VOWELS = listOf("a a a e i i o o u u ai ao ei ua")
const ENDINGS = ["", "", "", "", "n", "ng", "m", "k", "t", "r"]
const HOUSES = listOf("Foods Mill Farm Kitchen Brothers Garden House Valley Harbour Trading")
const QUALITIES = listOf(`
  Original Spicy Classic Premium Sweet Hot Organic Mild Extra Roasted Crispy Golden Garlic Sesame Light Traditional
  Ginger Smoky Family Honey Lime Toasted Pepper Coconut Savoury Fine Thick Mango Salted Aged Fiery Tangy Yuzu Pandan
  Lychee Wasabi Tamarind Homestyle Royal Village Mountain Island Select Reserve Everyday Fragrant Peach Taro Durian
  Shallot Basil Citrus Caramel Almond Walnut Chestnut Melon Guava Saffron Cardamom Clove Fennel Cumin Galangal Perilla
  Osmanthus Hibiscus Jujube Longan Kumquat Pomelo Calamansi Persimmon Burdock Barley Millet Charcoal Stoneground`)
const CHARACTERS = [
  ..."金银红绿白黑香甜辣鲜老新大小山海江湖川河春夏秋冬东南西北福禄寿喜龙凤虎鹤松竹梅兰菊莲桂桃李杏云雨风月星光家乡村园田林泉石玉珠宝华丰顺和兴隆",
]

function distinct(count: number, make: () => string): string[] {
  const made = new Set<string>()
  while (made.size < count) made.add(make())
  return [...made]
}

/**
 * Invented names, always the same ones in the same order. A few words are everywhere and most are
 * rare, so the vocabulary keeps growing with the catalogue, as a real one does.
 */
export function inventNames(count: number): Naming[] {
  const random = seeded(7)
  const [any, common] = [chooser(random), zipfChooser(random, 3)]
  const syllable = (): string => any(OPENINGS) + any(VOWELS)
  const word = (): string => {
    const letters = syllable() + syllable() + any(["", syllable()]) + any(ENDINGS)
    // A short one could be a real word that changes how the product is sold, such as "sake".
    return letters.length < 6 ? word() : letters.charAt(0).toUpperCase() + letters.slice(1)
  }
  const brands = distinct(2000, () => `${word()} ${any(["", any(HOUSES)])}`.trim())
  const varieties = distinct(30_000, word)
  const natives = distinct(3000, () => any(CHARACTERS) + any(CHARACTERS))
  return Array.from({ length: count }, () => ({
    brand: common(brands),
    style: `${common(varieties)} ${random() < 0.7 ? common(QUALITIES) : ""}`.trim(),
    native: common(natives),
  }))
}
