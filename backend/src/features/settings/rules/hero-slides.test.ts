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
  kind: "courier",
  places: null,
  carries: ["ambient"],
})

it("quotes the lowest threshold for free delivery", () => {
  const [, filled] = fillSlides(slides, [6000, null, 5000].map(freeFrom))
  expect(filled).toMatchObject({ title: "Free from £50", description: "Free from £50" })
})

it("never gives a local van's threshold as everyone's", () => {
  const van = { ...freeFrom(2000), kind: "van", places: "LS1-LS17" }
  expect(fillSlides(slides, [van, freeFrom(6000)])[1].title).toBe("Free from £60")
  expect(fillSlides(slides, [van])).toEqual([slides[0]])
})

it("leaves out a slide that promises free delivery when there is none", () => {
  expect(fillSlides(slides, [freeFrom(null)])).toEqual([slides[0]])
})
