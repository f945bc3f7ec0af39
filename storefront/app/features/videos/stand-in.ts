/** A drawing in data/pictures/categories, and the words of a title that call for it. */
const DRAWINGS: [string, RegExp][] = [
  ["instant-noodles", /noodle|ramen|udon|\bpho\b/i],
  ["dumplings-and-wrappers", /dumpling|gyoza|jiaozi/i],
  ["stock-and-seaweed", /hot pot|soup|stew/i],
  ["meat-seafood-and-eggs", /prawn|shrimp|chingri/i],
  ["fresh-produce", /cho[iy]\b|greens|salad/i],
  ["festivals", /cake/i],
  ["cooking", /chill?i|pepper|spicy/i],
  ["cookware", /stir|wok|vegetable/i],
  ["kimchi-and-rice-cakes", /skewer|satay|\bcue\b/i],
  ["curry-pastes", /curry/i],
  ["rice-and-grains", /\brice/i],
  ["cup-noodles", /chicken/i],
]
const GARNISHES = ["kitchenware", "ingredients", "tom-yum-and-pho", "herbs-and-aromatics", "tea"]
/** The background, and the disc behind the drawing. */
const COLOURS = [
  "bg-green text-saffron",
  "bg-red text-butter",
  "bg-saffron text-paper",
  "bg-blue text-sky",
  "bg-green text-blush",
  "bg-red-dark text-saffron",
  "bg-blue text-saffron",
]

interface StandIn {
  colours: string
  /** The dish, then one for each side of it. */
  drawings: string[]
}

/** Always the same for one video. */
export function standInFor(youtubeId: string, title: string): StandIn {
  const seed = [...youtubeId].reduce((sum, letter) => (sum * 256 + letter.charCodeAt(0)) % 9973, 0)
  const dish = DRAWINGS.find(([, words]) => words.test(title)) ?? DRAWINGS[seed % DRAWINGS.length]
  const sides = [seed, seed + 2].map((place) => GARNISHES[place % GARNISHES.length])
  return {
    colours: COLOURS[seed % COLOURS.length] ?? "",
    drawings: [dish?.[0], ...sides].map((name) => `art/categories/${name}.webp`),
  }
}
