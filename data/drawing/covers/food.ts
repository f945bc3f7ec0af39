import { ellipse, path, rect, repeat, stroke } from "../svg"

/** Food is drawn from above, around the origin, and tilted when it is served. */
export const FOOD_RADIUS = 270

/** The centre and radius of a round part of the dish. */
type Area = [x: number, y: number, radius: number]

const WHOLE_DISH: Area = [0, 0, 215]
const GOLDEN_ANGLE = 2.39996
const SHADE = "#3a1a0033"

export function at(x: number, y: number, piece: string, degrees = 0, scale = 1): string {
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${piece}</g>`
}

/** A sunflower spiral looks strewn by hand, yet is the same on every run. */
export function scatter(count: number, piece: string, [x, y, radius] = WHOLE_DISH): string {
  return repeat(count, (index) => {
    const angle = index * GOLDEN_ANGLE + piece.length
    const distance = radius * Math.sqrt((index + 0.5) / count)
    const turn = index * index * 47 + piece.length
    return at(x + distance * Math.cos(angle), y + distance * Math.sin(angle), piece, turn)
  })
}

export function pool(colour: string, [x, y, radius]: Area = [0, 0, FOOD_RADIUS]): string {
  return ellipse(x, y, radius, radius, colour)
}

export function chunk(width: number, height: number, colour: string, radius = 10): string {
  const box = { x: -width / 2, y: -height / 2, width, height }
  return (
    rect({ ...box, x: box.x + 3, y: box.y + 5 }, SHADE, radius) +
    rect(box, colour, radius) +
    rect(box, "url(#flat)", radius)
  )
}

export function strand(colour: string, width: number): string {
  const curve = "M-70 0C-40-55 10-45 15-5S60 35 75-5"
  return stroke(curve, SHADE, width + 5) + stroke(curve, colour, width)
}

export function rice(base: string, grain: string, area: Area = [0, 0, 250]): string {
  const [x, y, radius] = area
  return (
    scatter(40, pool(base, [0, 0, radius * 0.28]), [x, y, radius * 0.8]) +
    scatter(Math.round(radius ** 2 / 170), ellipse(0, 0, 13, 5.5, grain), area)
  )
}

function slices(count: number, slice: string, step: number): string {
  return repeat(count, (index) => at((index - (count - 1) / 2) * step, 0, slice))
}

export const SPRING_ONION = `<circle r="10" fill="#e3f0b8" stroke="#58a03c" stroke-width="6"/>`
export const CHILLI = `<circle r="11" fill="#f7b267" stroke="#d7261b" stroke-width="7"/>`
export const SESAME = ellipse(0, 0, 6, 3, "#fff3d6")
export const CUMIN = ellipse(0, 0, 8, 2.5, "#59300f")
export const TOFU = chunk(56, 56, "#fff6dc", 8)
export const CARROT = chunk(92, 15, "#f58420", 5)
export const BEANSPROUT = stroke("M-38 0q38-24 76 0", "#fffbe9", 9) + pool("#ecd76a", [38, 0, 7])
export const LEAF =
  path("M-38 0Q-5-40 42 0Q-5 40-38 0Z", "#3a9442") + stroke("M-40 0H26", "#8fcb6c", 3)
export const CHICKEN = chunk(96, 46, "#f5dfb8", 20) + stroke("M-30-7h52M-22 8h54", "#dcb985", 4)
export const LIME =
  path("M-64 0a64 64 0 0 0 128 0Z", "#4c9a2f") +
  path("M-54 0a54 54 0 0 0 108 0Z", "#cfe57a") +
  stroke("M0 2V50M0 2L-36 36M0 2L36 36", "#f4f9d4", 4)
export const PRAWN =
  stroke("M-30 22A38 38 0 1 1 34 16", "#f4794d", 32) +
  stroke("M-28-2l-22-4M-14-22l-12-19M12-24l10-19M28-6l22-6", "#ffe3cf", 6) +
  path("M36 22L38 66 20 52 0 50Z", "#dc3f26")
export const FRIED_EGG =
  scatter(7, pool("#fffdf5", [0, 0, 66]), [0, 0, 56]) +
  pool("#f8ab18", [0, -4, 48]) +
  ellipse(-15, -20, 14, 10, "#ffdd85")
export const GARLIC_HEAD =
  pool("#f6e3bb", [0, 0, 62]) +
  repeat(8, (index) => at(0, 0, stroke("M0 0q18 28 0 58", "#cfa868", 4), index * 45)) +
  pool("#a97c3c", [0, 0, 10])
export const CUTLET = slices(
  6,
  chunk(54, 170, "#fbe9c6", 16) +
    at(-5, 0, chunk(44, 170, "#dd9531", 14)) +
    repeat(5, (index) => scatter(7, ellipse(0, 0, 5, 3, "#f7cd72"), [-5, index * 32 - 64, 18])),
  58,
)
export const DUMPLING =
  path("M-108 36C-90-80 90-80 108 36Q0 78-108 36Z", SHADE) +
  path("M-104 26C-90-90 90-90 104 26Q0 66-104 26Z", "#fbeccb") +
  path("M-104 26Q0-4 104 26Q0 72-104 26Z", "#cf842c") +
  stroke("M-66-28l16 20M-36-48l12 28M0-55v30M36-48l-12 28M66-28l-16 20", "#dcbd85", 6)
export const SUMMER_ROLL =
  chunk(370, 112, "#f7f3e3", 52) +
  at(0, 22, slices(4, LEAF, 76)) +
  at(0, -10, slices(3, at(0, 0, PRAWN, 0, 0.68), 100)) +
  rect({ x: -185, y: -56, width: 370, height: 112 }, "#ffffff47", 52)
export const FLATBREAD =
  pool("#b96e22", [0, 14, 245]) +
  pool("#dd9a3e", [0, -6, 240]) +
  repeat(20, (index) => at(0, -6, stroke("M0 165q16 30 0 60", "#f3cb80", 9), index * 18)) +
  pool("#b96e22", [0, -6, 142]) +
  pool("#f3d699", [0, 4, 134]) +
  scatter(80, pool("#a9631f", [0, 0, 4.5]), [0, 4, 116])
