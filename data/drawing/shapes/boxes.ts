import { paperLabel, printedLabel } from "../label"
import type { Pack } from "../pack"
import { GOLD, PAPER } from "../palette"
import { band, type Box, centred, path, place, rect, rounded, shadow, solid, stroke } from "../svg"
import { pouch } from "./bags"

/** A box seen from a little above and to the right. */
function cuboid(face: Box, depth: number, colour: string, printing: string): string {
  const { x, y, width, height } = face
  const rise = depth * 0.6
  const top = `M${x} ${y}l${depth} ${-rise}h${width}l${-depth} ${rise}Z`
  const side = `M${x + width} ${y}l${depth} ${-rise}v${height}l${-depth} ${rise}Z`
  return (
    path(top + side, colour) +
    path(top, "#ffffff47") +
    path(side, "#1a0a004d") +
    solid(rounded(face, 0), colour, "flat", printing)
  )
}

export function box(pack: Pack): string {
  const { main, dark } = pack.colours
  const printing =
    band(112, 52, dark) +
    band(112, 52, pack.pattern) +
    band(164, 5, GOLD) +
    band(716, 24, dark) +
    printedLabel(pack, { x: 172, y: 192, width: 390, height: 502 })
  return shadow(540) + cuboid({ x: 140, y: 112, width: 454, height: 628 }, 70, main, printing)
}

export function carton(pack: Pack): string {
  const { main, dark } = pack.colours
  const printing =
    band(690, 50, dark) +
    band(690, 50, pack.pattern) +
    printedLabel(pack, { x: 234, y: 222, width: 264, height: 446 })
  return (
    shadow(390) +
    path("M522 196L556 96 590 160V700L522 740Z", dark) +
    path("M522 196L556 96 590 160Z", "#0004") +
    solid("M244 62H556V98H244Z", dark, "flat") +
    solid(
      "M244 96H556L522 196H210Z",
      main,
      "flat",
      band(96, 100, "#ffffff40") + band(96, 100, pack.pattern),
    ) +
    solid("M210 196H522V740H210Z", main, "flat", printing)
  )
}

export function giftBox(pack: Pack): string {
  const { main, dark } = pack.colours
  const printing =
    band(250, 490, pack.pattern) +
    band(250, 72, dark) +
    band(322, 10, "#0003") +
    rect({ x: 340, y: 250, width: 64, height: 490 }, GOLD) +
    paperLabel(pack, { x: 112, y: 372, width: 520, height: 324 })
  const loops =
    "M402 226C330 90 220 130 262 196Q296 236 402 226C470 80 590 124 544 194Q510 236 402 226"
  return (
    shadow(660) +
    cuboid({ x: 66, y: 250, width: 612, height: 490 }, 62, main, printing) +
    path("M340 250l62-37h64l-62 37Z", "#f3d488") +
    stroke(loops, "#c8962e", 32) +
    stroke(loops, GOLD, 22) +
    solid(rounded(centred(196, 60, 50), 18), GOLD, "round")
  )
}

export function shippingCase(pack: Pack): string {
  const packs = [248, 408, 568].map((x) => place(pouch(pack), x, 484, 0.54)).reverse()
  const printing =
    band(366, 338, pack.colours.main) +
    band(356, 4, PAPER) +
    printedLabel(pack, { x: 96, y: 396, width: 550, height: 280 })
  return (
    shadow(680) +
    path("M56 330l68-40H752l-68 40Z", "#8a6334") +
    packs.join("") +
    path("M684 330l68-40V700l-68 40Z", "#a67c47") +
    solid("M56 330H684V740H56Z", "#d3a86c", "flat", printing)
  )
}
