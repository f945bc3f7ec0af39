import fc from "fast-check"
import { expect, test } from "vitest"
import { emphasise, suggestAllergens } from "./allergen-suggestions"

const MARKS = { named: "", trace: "~", often: "?" }
const found = (text: string) =>
  suggestAllergens(text)
    .map(({ allergen, evidence }) => MARKS[evidence] + allergen)
    .sort()
    .join(" ")

test.each([
  ["Oyster sauce", "?gluten molluscs"],
  ["shrimp paste", "crustaceans"],
  ["WHEAT flour", "gluten"],
  ["Soy sauce", "?gluten soya"],
  ["Gluten-free soy sauce", "soya"],
  ["Gluten free oats", "gluten"],
  ["Almond milk, peanut butter", "nuts peanuts"],
  ["Coconut, milk", "milk"],
  ["Lactose-free milk", "milk"],
  ["Egg free range", "eggs"],
  ["No added sugar, milk", "milk"],
  ["Anchovies, squid, crabs", "crustaceans fish molluscs"],
  ["Shellfish", "?crustaceans ?molluscs"],
  ["Preservative (E223), celeriac, lupin flour", "celery lupin sulphites"],
  ["Sesame. May contain nuts, sesame and milk. Egg", "eggs sesame ~milk ~nuts"],
  ["Chocolate (may contain nuts), ghee", "milk ~nuts"],
  ["Emulsifier: soyalecithin", "soya"],
  ["Barleyflakes, oatbran, ryeflour", "gluten"],
  ["Wholemeal", "gluten"],
  ["Skimmedmilkpowder, eggwhite, fishsauce", "eggs fish milk"],
  ["Peanutbrittle, sesamesnaps", "peanuts sesame"],
  ["Soymilk, peanutbutter", "peanuts soya"],
  ["Wheatﬂour, ﬁsh, sulﬁtes", "fish gluten sulphites"],
  ["ＷＨＥＡＴ，Ｅ２２０（ｅｇｇ）", "eggs gluten sulphites"],
  ["Pea\u00adnuts, se\u200bsame", "peanuts sesame"],
  ["Milk², wheat™, peanuts45%, 大豆soya", "gluten milk peanuts soya"],
  ["Preservative E 223", "sulphites"],
  ["Nước mắm", "fish"],
  ...["Brie", "Gruyère", "Feta", "Halloumi", "Red  Leicester", "Crème fraîche", "Skyr"].map(
    (dairy) => [dairy, "milk"],
  ),
  ["Edamame, beancurd", "soya"],
  ["Vegan feta, butter", "milk"],
  ...["200 g spaghetti", "4 chapatis", "12 dumpling wrappers", "Filo pastry", "330 ml lager"].map(
    (line) => [line, "?gluten"],
  ),
  ["2 naans", "?gluten ?milk"],
  ["2 sole fillets, 1 tsp Dijon", "fish mustard"],
  ["Kung pao sauce", "?peanuts"],
])("%s suggests %s", (text, allergens) => expect(found(text)).toBe(allergens))

test.each([
  "Buckwheat flour",
  "Coconut",
  "Water chestnuts",
  "Nutmeg",
  "Eggplant",
  "Egg plant",
  "King oyster mushrooms",
  "Coconut milk",
  "Cocoa butter",
  "Butternut squash",
  "Butter beans",
  "Cream of tartar",
  "Pine nuts",
  "Gluten-free",
  "Wheat- and dairy-free",
  "Free from nuts and milk",
  "Glutinous rice flour",
  "Rice noodles",
  "Maltodextrin",
  "Tamarind",
  "Calcium sulphate",
  "Lactic acid",
  "Vegan mayonnaise",
  "Rice wine",
  "Corn tortillas, ginger ale, a bunch of kale",
  "Buckwheatflour, buckwheatgroats",
  "Coconutmilk, coconut\u00a0cream, cocoabutter",
  "Groundnutmeg, butternut, doughnut, cocoanut, pinenuts",
  "Cornflour, riceflour",
  "Glutenfree, eggless, milkless",
  "Wheatgrass, milky oolong, jellyfish, crabapple",
  "Butterflied goat, coated briefly in a cheesecloth",
  "Vegan cheddar cheese",
  "Vitamin E 2200 IU",
])("%s suggests nothing", (text) => expect(found(text)).toBe(""))

test("only confirmed allergens are emphasised, beside any that staff marked", () => {
  expect(emphasise("Soy sauce (soya beans, Wheat)", ["gluten"])).toBe(
    "Soy sauce (soya beans, **Wheat**)",
  )
  expect(emphasise("Coconut milk or milk", ["milk"])).toBe("Coconut milk or **milk**")
  expect(emphasise("**Wheat** and **ajitama**", ["gluten"])).toBe("**Wheat** and **ajitama**")
  expect(emphasise("Wheat", [])).toBe("Wheat")
})

test("emphasis falls on the letters as they were typed", () => {
  expect(emphasise("ﬁne ﬂaked ﬁsh, ｍｉｌｋ, soyalecithin", ["fish", "milk", "soya"])).toBe(
    "ﬁne ﬂaked **ﬁsh**, **ｍｉｌｋ**, **soya**lecithin",
  )
})

test("whatever surrounds an allergen, it is found and nothing else is changed", () => {
  const noise = fc.string({ unit: "grapheme" }).map((text) => text.replaceAll("*", ""))
  fc.assert(
    fc.property(noise, noise, (before, after) => {
      expect(emphasise(`${before}.\nWheatﬂakes.\n${after}`, ["gluten"])).toBe(
        `${before}.\n**Wheat**ﬂakes.\n${after}`,
      )
    }),
  )
})
