import { expect, it } from "vitest"
import {
  describeGuess,
  guessTemperature,
  shelfOf,
  type TemperatureClues,
} from "./guess-temperature"

function guess(name: string, category = "", more: Partial<TemperatureClues> = {}) {
  return guessTemperature({
    ...{ name, nativeName: "", sizes: [], storage: "", isFood: null, type: null, tags: [] },
    shelves: category.split(";").map((path) => shelfOf(path.split(">"))),
    ...more,
  })
}

it.each([
  ["Frozen Peas", "", "frozen"],
  ["Squid Rings (FROZEN) 1kg", "Chilled", "frozen"],
  ["Peas frozen 2 kg", "", "frozen"],
  ["急凍蝦仁", "", "frozen"],
  ["Raw King Prawns 16/20 800g", "", "frozen"],
  ["Pork & Chive Dumplings 410g", "", "frozen"],
  ["Ice Cream - Red Bean 1 L", "", "frozen"],
  ["Green Tea Ice Cream", "", "frozen"],
  ["Prawn Dumplings with Dipping Sauce", "", "frozen"],
  ["Fish Balls for Soup", "", "frozen"],
  ["Fresh Ramen Noodles", "", "chilled"],
  ["Five Spice Pork Belly", "Meat", "chilled"],
  ["Rice Paper for Spring Rolls", "", "ambient"],
  ["Ramen Bowl with Kimchi", "", "ambient"],
  ["Fresh Dumplings", "", "chilled"],
  ["Silken Tofu 350 g x 2", "", "chilled"],
  ["Pork Belly Slices", "", "chilled"],
  ["Fresh Egg Noodles", "Noodles", "chilled"],
  ["Freeze-Dried Strawberries", "", "ambient"],
  ["冷凍乾燥草莓", "", "ambient"],
  ["Freezer Bags", "", "ambient"],
  ["Disney Frozen Chocolate Egg", "", "ambient"],
  ["Frozen Yoghurt Maker", "", "ambient"],
  ["Tofu Press", "", "ambient"],
  ["Prawn Crackers", "", "ambient"],
  ["Dried Prawns", "", "ambient"],
  ["Instant Noodles - Kimchi", "", "ambient"],
  ["Fermented Bean Curd", "", "ambient"],
  ["Tuna Steaks in Sunflower Oil", "", "ambient"],
  ["Cold Brew Coffee (serve chilled)", "", "ambient"],
  ["Chilli Oil", "Chilli;Chilli & Bean Pastes", "ambient"],
  ["Durian", "Frozen Food>Fruit", "frozen"],
  ["Durian", "From the Freezer", "frozen"],
  ["Dried Shrimp", "Frozen", "frozen"],
  ["Anything", "Offers;冷冻食品", "frozen"],
  ["Anything", "Chilled;Frozen", "frozen"],
  ["Anything", "Fresh & Chilled>Frozen", "frozen"],
  ["Anything", "Chilled & Frozen", "frozen"],
  ["Firm Tofu", "Chilled & Frozen", "chilled"],
  ["Anything", "Fresh Meat", "chilled"],
  ["Anything", "Meat, Seafood & Eggs", "chilled"],
  ["Whole Milk", "Dairy", "chilled"],
  ["UHT Milk", "Dairy", "ambient"],
  ["Cabbage Kimchi", "Kimchi & Pickles", "chilled"],
  ["Firm Tofu", "Tofu & Dried Bean Curd", "chilled"],
  ["Dried Scallops", "Dried & Frozen Seafood", "ambient"],
  ["Scallops", "Dried & Frozen Seafood", "frozen"],
  ["Seafood Mix 500g", "", "frozen"],
  ["Seafood Pancake Mix", "", "ambient"],
  ["Dried Seafood Mix", "", "ambient"],
  ["Salmon Fillets", "Tinned Fish & Meat", "ambient"],
  ["Anything", "Tins>Fish", "ambient"],
  ["Anything", "Instant Noodles>Beef", "ambient"],
  ["Anything", "Fruit & Nuts", "ambient"],
  ["Anything", "Freezer Bags;Fridge Magnets;Freeze Dried", "ambient"],
])("takes “%s” in “%s” as %s", (name, category, temperature) => {
  expect(guess(name, category).temperature).toBe(temperature)
})

it("believes a label before a name or a category, unless it speaks only of an opened pack", () => {
  const keptSo = (storage: string) => describeGuess(guess("Garlic", "Chilled", { storage }))
  expect(keptSo("Keep in a cool, dark place")).toBe("ambient, from its label")
  expect(keptSo("Keep frozen")).toBe("frozen, from its label")
  expect(keptSo("Refrigerate after opening")).toBe("chilled, from its category")
  expect(guess("Frozen Poster", "", { isFood: false }).temperature).toBe("ambient")
})

it("reads a type, a size and a native name, and only plain words in tags", () => {
  const said = (more: Partial<TemperatureClues>) => describeGuess(guess("Anything", "", more))
  expect(said({ type: "Seafood" })).toBe("chilled, from its type")
  expect(said({ sizes: ["1 kg / Frozen"] })).toBe("frozen, from its name")
  expect(said({ nativeName: "냉동 만두" })).toBe("frozen, from its name")
  expect(said({ tags: ["new", "Frozen"] })).toBe("frozen, from its tags")
  expect(said({ tags: ["beef", "fresh", "freezer friendly", "serve chilled"] })).toBe(
    "ambient, no sign of cold",
  )
})
