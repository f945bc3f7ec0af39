import { paperLabel, printedLabel } from "../label"
import type { Pack } from "../pack"
import { GOLD } from "../palette"
import { band, type Box, centred, rect, repeat, rounded, shadow, solid, stroke } from "../svg"

const GLINT = "#ffffff55"

function cap(box: Box, colour: string): string {
  const ribs = repeat(Math.floor(box.width / 16), (index) =>
    rect(
      { x: box.x + 8 + index * 16, y: box.y + 10, width: 4, height: box.height - 28 },
      "#0002",
      2,
    ),
  )
  return solid(
    rounded(box, 14, 5),
    colour,
    "round",
    ribs + band(box.y + box.height - 11, 11, "#0003"),
  )
}

function sleeve(pack: Pack, y: number, height: number): string {
  return band(y - 5, height + 10, GOLD) + band(y, height, pack.colours.main)
}

export function bottle(pack: Pack): string {
  const outline =
    "M354 110H446L452 205C456 275 548 275 548 365V700Q548 740 508 740H292Q252 740 252 700V365C252 275 344 275 348 205Z"
  const printing =
    sleeve(pack, 160, 42) + sleeve(pack, 356, 346) + paperLabel(pack, centred(368, 250, 322))
  return (
    shadow(300) +
    solid(outline, pack.contents, "round", printing) +
    stroke("M352 254C332 284 294 294 281 332", GLINT, 9) +
    cap(centred(58, 116, 74), pack.colours.main)
  )
}

export function slimBottle(pack: Pack): string {
  const outline =
    "M364 100H436L442 200C446 270 520 290 520 370V708Q520 740 488 740H312Q280 740 280 708V370C280 290 354 270 358 200Z"
  const printing =
    sleeve(pack, 100, 90) + sleeve(pack, 368, 338) + paperLabel(pack, centred(380, 212, 314))
  return (
    shadow(240) +
    solid(outline, pack.contents, "round", printing) +
    stroke("M364 248C348 282 316 302 305 344", GLINT, 8) +
    cap(centred(54, 88, 62), pack.colours.dark)
  )
}

export function pump(pack: Pack): string {
  const { main, dark } = pack.colours
  const printing = band(320, 380, main) + printedLabel(pack, centred(342, 230, 340))
  return (
    shadow(290) +
    solid(rounded(centred(100, 28, 80), 2), dark, "round") +
    solid("M440 62Q452 62 452 76V108H356V94L284 104 280 80Q320 62 356 62Z", dark, "flat") +
    solid(rounded(centred(226, 290, 514), 84, 36), pack.contents, "round", printing) +
    cap(centred(162, 120, 70), GOLD)
  )
}

export function jar(pack: Pack): string {
  const outline =
    "M222 170H578V205C578 235 622 240 622 300V680Q622 740 562 740H238Q178 740 178 680V300C178 240 222 235 222 205Z"
  const printing =
    band(170, 42, "#ffffff30") + sleeve(pack, 306, 376) + paperLabel(pack, centred(320, 330, 348))
  return (
    shadow(450) +
    solid(outline, pack.contents, "round", printing) +
    stroke("M246 232Q212 250 206 284", GLINT, 9) +
    cap(centred(96, 400, 92), pack.colours.main)
  )
}
