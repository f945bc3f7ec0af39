import { text } from "../lettering"
import type { Pack } from "../pack"
import { GOLD, PAPER } from "../palette"
import { band, centred, ellipse, image, rect, repeat, rounded, shadow, solid, stroke } from "../svg"

const BAMBOO = "#e2bd7c"
const DARK_BAMBOO = "#b88a48"

function makersMark(pack: Pack, y: number, colour: string): string {
  return text(pack.brand.toUpperCase(), centred(y, 240, 40), 26, {
    colour,
    family: "Sans",
    tracking: 0.14,
  })
}

export function loose(pack: Pack): string {
  return shadow(480) + image(pack.emoji, 400, 400, 720)
}

export function wok(pack: Pack): string {
  const pan =
    stroke("M110 420C20 400 20 490 110 490", "#55504d", 16) +
    stroke("M560 400L650 310", "#8d9094", 28) +
    stroke("M636 324L748 208", "#a9703a", 52) +
    stroke("M630 312L738 200", "#ffffff30", 10) +
    solid("M80 450C90 640 220 740 370 740S650 640 660 450Z", pack.colours.main, "round") +
    ellipse(370, 450, 292, 122, "#85817e") +
    solid(
      "M90 450a280 112 0 1 0 560 0a280 112 0 1 0-560 0Z",
      "#2b2827",
      "soft",
      ellipse(370, 540, 170, 70, "#ffffff14"),
    )
  return `${shadow(480)}${pan}<g transform="translate(-30)">${makersMark(pack, 630, GOLD)}</g>`
}

export function steamer(pack: Pack): string {
  const tier = (y: number, height: number): string =>
    solid(
      `M84 ${y}H716v${height}a316 70 0 0 1-632 0Z`,
      BAMBOO,
      "round",
      stroke(`M84 ${y + height - 8}a316 70 0 0 0 632 0`, DARK_BAMBOO, 18) +
        repeat(3, (index) => stroke(`M560 ${y + height - 30 + index * 18}l26-4`, "#8a5f28", 6)),
    )
  const weave = repeat(22, (index) =>
    stroke(`M${index * 44 - 180} 380l240-240M${index * 44 - 180} 140l240 240`, DARK_BAMBOO, 5),
  )
  return (
    shadow(620) +
    tier(510, 166) +
    tier(344, 166) +
    tier(270, 74) +
    ellipse(400, 270, 316, 96, "#f0d59f") +
    solid("M116 266a284 82 0 1 0 568 0a284 82 0 1 0-568 0Z", BAMBOO, "soft", weave) +
    stroke("M350 262C350 170 450 170 450 262", "#8a5f28", 16) +
    makersMark(pack, 640, pack.colours.dark)
  )
}

export function cooker(pack: Pack): string {
  const { main, dark } = pack.colours
  const panel =
    band(170, 160, main) +
    band(330, 9, dark) +
    band(680, 50, "#ddd5c4") +
    makersMark(pack, 372, dark) +
    rect(centred(430, 320, 210), "#2f2b2a", 36) +
    rect(centred(454, 200, 84), "#cfe3d2", 12) +
    text("0:35", centred(454, 200, 84), 58, { colour: "#23372c", family: "Sans" }) +
    [PAPER, GOLD, PAPER]
      .map((colour, index) => ellipse(320 + index * 80, 588, 24, 24, colour))
      .join("")
  return (
    shadow(580) +
    rect({ x: 190, y: 700, width: 80, height: 40 }, "#2f2b2a", 12) +
    rect({ x: 530, y: 700, width: 80, height: 40 }, "#2f2b2a", 12) +
    stroke("M290 180V150Q290 114 330 114H470Q510 114 510 150V180", dark, 28) +
    solid(rounded(centred(170, 600, 552), 160, 80), "#f7f2e6", "round", panel) +
    rect(centred(296, 110, 56), "#d7dadc", 16)
  )
}
