import { expect, it } from "vitest"
import { fillSlides } from "./hero-slides"

const slides = ["Noodle week", "Free from {freeDeliveryFrom}"].map((text) => ({
  id: text,
  image: "art/hero.webp",
  title: text,
  description: text,
  buttonText: "Shop",
  buttonLink: "/sale",
}))

const freeFrom = (freeFromPence: number | null) => ({
  id: "option",
  name: "Delivery",
  time: "",
  pricePence: 499,
  availableFromPence: null,
  freeFromPence,
  nextDay: false,
  collection: false,
})

it("quotes the lowest threshold for free delivery", () => {
  const [, filled] = fillSlides(slides, [6000, null, 5000].map(freeFrom))
  expect(filled).toMatchObject({ title: "Free from £50", description: "Free from £50" })
})

it("leaves out a slide that promises free delivery when there is none", () => {
  expect(fillSlides(slides, [freeFrom(null)])).toEqual([slides[0]])
})
