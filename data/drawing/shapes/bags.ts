import { paperLabel, printedLabel } from "../label"
import type { Pack } from "../pack"
import { GOLD, PAPER } from "../palette"
import { band, centred, ellipse, path, rect, repeat, rounded, shadow, solid, stroke } from "../svg"

function crimp(y: number, colour: string): string {
  return (
    band(y, 44, colour) +
    repeat(32, (index) => rect({ x: 148 + index * 16, y, width: 5, height: 44 }, "#ffffff1c"))
  )
}

export function pouch(pack: Pack): string {
  const { main, dark } = pack.colours
  const outline =
    "M146 62H654V106C632 190 664 280 664 400S632 610 654 696V740H146V696C168 610 136 520 136 400S168 190 146 106Z"
  const printing =
    path("M100 250Q400 170 700 250V400Q400 480 100 400Z", dark + "55") +
    path("M100 250Q400 170 700 250V400Q400 480 100 400Z", pack.pattern) +
    crimp(62, dark) +
    crimp(696, dark) +
    path(
      "M150 106L232 160 154 130ZM650 106L568 160 646 130ZM150 696L222 650 154 672ZM650 696L578 650 646 672Z",
      "#0002",
    ) +
    printedLabel(pack, centred(132, 410, 544))
  return shadow(520) + solid(outline, main, "soft", printing)
}

export function standPouch(pack: Pack): string {
  const { main, dark } = pack.colours
  const outline =
    "M180 66H620Q638 66 638 86C640 300 630 560 598 722Q400 760 202 722C170 560 160 300 162 86Q162 66 180 66Z"
  const printing =
    band(150, 600, pack.pattern) +
    band(66, 72, dark) +
    band(146, 5, "#0003") +
    rect(centred(92, 84, 18), PAPER, 9) +
    path("M190 730Q400 660 610 730V760H190Z", "#0002") +
    paperLabel(pack, centred(192, 346, 470))
  return shadow(440) + solid(outline, main, "soft", printing)
}

export function sack(pack: Pack): string {
  const { main, dark } = pack.colours
  const outline =
    "M164 64Q400 84 636 64L622 156C668 300 676 560 650 690L664 738Q400 752 136 738L150 690C124 560 132 300 178 156Z"
  const printing =
    rect(centred(60, 400, 700), main) +
    rect(centred(60, 400, 700), pack.pattern) +
    stroke("M186 150V750M614 150V750", main, 7) +
    path("M140 50H660V140Q400 160 140 140Z", dark) +
    repeat(17, (index) => stroke(`M${185 + index * 26} 126h13`, GOLD, 4)) +
    ellipse(400, 762, 300, 56, "#0002") +
    paperLabel(pack, centred(200, 348, 480))
  return (
    shadow(540) +
    solid(outline, "#efe0bd", "soft", printing) +
    path(rounded(centred(90, 120, 18), 9), "#0005")
  )
}
