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
])("%s suggests nothing", (text) => expect(found(text)).toBe(""))

test("only confirmed allergens are emphasised, beside any that staff marked", () => {
  expect(emphasise("Soy sauce (soya beans, Wheat)", ["gluten"])).toBe(
    "Soy sauce (soya beans, **Wheat**)",
  )
  expect(emphasise("Coconut milk or milk", ["milk"])).toBe("Coconut milk or **milk**")
  expect(emphasise("**Wheat** and **ajitama**", ["gluten"])).toBe("**Wheat** and **ajitama**")
  expect(emphasise("Wheat", [])).toBe("Wheat")
})
