import * as food from "./food"
import { ellipse, path, stroke } from "../svg"
import { at, chunk, FOOD_RADIUS, pool, rice, scatter, strand } from "./food"

const TILT = 0.72
const RIM = FOOD_RADIUS + 22
const CHINA = "#fffaf0"

function serve(depth: number, glaze: string, contents: string[]): string {
  const body = `M${-RIM} 0C${-RIM} ${depth * 1.33} ${RIM} ${depth * 1.33} ${RIM} 0Z`
  return (
    ellipse(0, depth - 10, RIM, 52, "url(#shadow)") +
    ellipse(0, depth - 24, 125, 36, glaze) +
    ellipse(0, depth - 24, 125, 36, "#0003") +
    path(body, glaze) +
    path(body, "url(#waves)") +
    path(body, "url(#round)") +
    `<g transform="scale(1 ${TILT})">${pool(CHINA, [0, 0, RIM])}${contents.join("")}</g>`
  )
}

function bowl(glaze: string, ...contents: string[]): string {
  return at(0, -48, serve(320, glaze, contents))
}

function plate(glaze: string, ...contents: string[]): string {
  const rim = pool(glaze, [0, 0, RIM + 18]) + pool("url(#dots)", [0, 0, RIM + 18])
  return at(0, 10, serve(238, glaze, [rim, pool(CHINA), ...contents]))
}

function spices(colour: string, x: number, y: number, grain = "#0000001f"): string {
  return (
    pool("#f1f3f4", [x, y, 86]) +
    pool(colour, [x, y, 75]) +
    scatter(60, ellipse(0, 0, 7, 3, grain), [x, y, 66])
  )
}

export const DISHES = {
  katsuCurry: plate(
    "#24365c",
    pool("#94531b", [0, 0, 258]),
    scatter(9, chunk(44, 38, "#ee7d22"), [105, 115, 90]),
    rice("#ece2cc", "#fff", [-80, -75, 160]),
    at(-10, 30, food.CUTLET, -18),
    scatter(5, food.SPRING_ONION, [0, 20, 80]),
  ),
  misoSoup: bowl(
    "#c22d22",
    pool("#d9a85c"),
    scatter(13, path("M-46-14Q-20-40 4-22T48-16L36 26Q10 10-8 28T-40 22Z", "#2c5533")),
    scatter(12, food.TOFU),
    scatter(20, food.SPRING_ONION),
  ),
  kimchiRice: bowl(
    "#3a3533",
    rice("#cf4d1f", "#f29452"),
    scatter(18, chunk(52, 30, "#b32415")),
    scatter(22, food.SPRING_ONION),
    at(0, -10, food.FRIED_EGG),
  ),
  japchae: plate(
    "#1f8585",
    pool("#7d4a20", [0, 0, 225]),
    scatter(90, strand("#c08a4b", 8), [0, 0, 195]),
    scatter(11, chunk(84, 32, "#5a2c18", 14), [0, 0, 190]),
    scatter(12, food.CARROT, [0, 0, 200]),
    scatter(9, food.LEAF),
    scatter(7, chunk(84, 13, "#fbd44b"), [0, 0, 70]),
    scatter(50, food.SESAME),
  ),
  greenCurry: bowl(
    "#27574a",
    pool("#bfcd72"),
    scatter(30, pool("#8fae3e", [0, 0, 9]), [0, 0, 250]),
    scatter(10, food.CHICKEN, [0, 0, 205]),
    scatter(7, pool("#5c2a63", [0, 0, 38]) + pool("#e9e3a8", [0, 0, 29])),
    scatter(5, food.LEAF, [0, 0, 70]),
    scatter(8, food.CHILLI),
  ),
  padThai: plate(
    "#35875a",
    pool("#bf7028", [0, 0, 215]),
    scatter(70, strand("#eeb05b", 15), [0, 0, 185]),
    scatter(12, food.BEANSPROUT),
    scatter(12, chunk(54, 11, "#4d9a38")),
    scatter(5, food.PRAWN, [0, 0, 150]),
    at(175, 135, food.LIME, -35, 1.2),
  ),
  chickenPho: bowl(
    "#3274b0",
    pool("#e2b563"),
    scatter(36, strand("#fffaea", 13), [0, 0, 185]),
    scatter(7, food.CHICKEN, [-75, 50, 115]),
    scatter(7, food.LEAF, [100, -70, 80]),
    scatter(18, food.SPRING_ONION),
    scatter(4, food.CHILLI, [20, 20, 120]),
    at(150, 90, food.LIME, -40),
  ),
  beefPho: bowl(
    "#c22d22",
    pool("#c68f43"),
    scatter(36, strand("#fffaea", 13), [0, 0, 185]),
    scatter(7, chunk(120, 70, "#b8705f", 34), [70, 50, 115]),
    scatter(9, food.BEANSPROUT, [-130, 30, 70]),
    scatter(7, food.LEAF, [-50, -120, 80]),
    scatter(18, food.SPRING_ONION),
    scatter(4, food.CHILLI, [20, 20, 120]),
  ),
  summerRolls: plate(
    "#34508f",
    pool("#1d5637"),
    scatter(14, at(0, 0, food.LEAF, 0, 2.2), [0, 0, 190]),
    ...[-125, 0, 125].map((y) => at(y * 0.2, y, food.SUMMER_ROLL, -12)),
  ),
  mapoTofu: bowl(
    "#24365c",
    pool("#b32a12"),
    scatter(26, chunk(62, 62, "#f8cf94", 8), [0, 0, 222]),
    scatter(60, chunk(17, 14, "#66290f"), [0, 0, 245]),
    scatter(20, food.SPRING_ONION, [0, 0, 170]),
  ),
  potstickers: plate(
    "#3274b0",
    pool("#3a3533"),
    ...[-130, -10, 110].flatMap((y) => [-98, 98].map((x) => at(x, y, food.DUMPLING, -10))),
    scatter(12, food.SPRING_ONION, [0, 0, 245]),
  ),
  dal: bowl(
    "#b5652e",
    pool("#eaa825"),
    scatter(170, pool("#f6c750", [0, 0, 8]), [0, 0, 255]),
    stroke("M0 0c40-50 110 10 50 70S-130 80-120-20 40-170 130-90", "#cf4d17", 20),
    scatter(50, food.CUMIN, [0, 0, 160]),
    scatter(9, ellipse(0, 0, 19, 12, "#fdeab4"), [0, 0, 140]),
    scatter(4, food.LEAF, [10, -10, 55]),
  ),
  chana: bowl(
    "#f0b535",
    pool("#9c3d14"),
    scatter(105, chunk(37, 34, "#e5a54e", 17), [0, 0, 243]),
    scatter(8, chunk(70, 8, "#fbe9b4"), [0, 0, 90]),
    scatter(4, food.LEAF, [0, 0, 55]),
  ),
  kimchi: bowl(
    "#80492b",
    pool("#a92212"),
    scatter(9, at(0, 0, food.LEAF, 0, 1.7), [0, 0, 205]),
    scatter(30, chunk(112, 66, "#e2532a", 22) + stroke("M-42 0q42-14 84 0", "#f9c58a", 20)),
    scatter(130, ellipse(0, 0, 5, 3, "#a3160c"), [0, 0, 240]),
    scatter(8, chunk(60, 11, "#4d9a38"), [0, 0, 150]),
  ),
  soySauce: bowl(
    "#3274b0",
    pool("#e9dcc2"),
    pool("#7a3512", [0, 18, 246]),
    pool("#35150a", [0, 20, 230]),
    stroke("M-180-30A185 185 0 0 1-40-160", "#ffffff59", 16),
    scatter(7, food.SPRING_ONION, [60, 60, 100]),
    scatter(3, food.CHILLI, [50, 50, 80]),
    scatter(24, food.SESAME, [50, 50, 130]),
  ),
  tomYam: bowl(
    "#3a3533",
    pool("#f3c06a"),
    scatter(34, pool("#cf3d17", [0, 0, 10]), [0, 0, 250]),
    scatter(6, chunk(130, 18, "#dfe3a0"), [0, 0, 190]),
    scatter(5, at(0, 0, food.PRAWN, 0, 1.15), [0, 0, 175]),
    scatter(7, food.LEAF),
    scatter(8, food.CHILLI),
    at(-150, 110, food.LIME, 35),
  ),
  spiceTin: plate(
    "#aeb6bc",
    pool("#6f787f"),
    spices("#f2b01e", 0, 0),
    spices("#c9281a", 178, 0),
    spices("#b98f4e", 89, 154, "#e6c98c"),
    spices("#6b8f3c", -89, 154, "#b5cf7d"),
    spices("#7a4a22", -178, 0, "#bd8d52"),
    spices("#2e211c", -89, -154, "#6b4a3a"),
    spices("#b0581f", 89, -154),
  ),
  plov: plate(
    "#34508f",
    rice("#d29335", "#f8d88b", [0, 0, 235]),
    scatter(26, food.CARROT, [0, 0, 195]),
    scatter(24, ellipse(0, 0, 9, 6, "#701822")),
    scatter(9, chunk(74, 58, "#6e3519", 20), [0, 0, 140]),
    at(0, -15, food.GARLIC_HEAD),
  ),
  flatbread: plate("#34508f", food.FLATBREAD),
}
