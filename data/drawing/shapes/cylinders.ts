import { paperLabel, printedLabel } from "../label"
import type { Pack } from "../pack"
import { GOLD, PAPER } from "../palette"
import { band, centred, ellipse, path, rounded, shadow, solid, stroke } from "../svg"

const STEEL = "#cdd1d4"
const DARK_STEEL = "#a3a9ae"

export function tin(pack: Pack): string {
  const { main, dark } = pack.colours
  const hoop = "M180 122Q400 192 620 122"
  const foot = "M180 682Q400 752 620 682"
  const printing =
    stroke(hoop, dark, 84) +
    stroke(foot, dark, 36) +
    stroke("M180 168Q400 238 620 168M180 662Q400 732 620 662", GOLD, 5) +
    stroke("M180 706Q400 776 620 706", STEEL, 22) +
    printedLabel(pack, centred(224, 340, 446))
  return (
    shadow(440) +
    solid("M186 116H614V702A214 44 0 0 1 186 702Z", main, "round", printing) +
    ellipse(400, 122, 220, 46, DARK_STEEL) +
    ellipse(400, 114, 220, 46, "#e6e8e9") +
    ellipse(400, 115, 202, 36, DARK_STEEL) +
    ellipse(400, 119, 196, 32, STEEL) +
    stroke("M250 119a150 21 0 1 0 300 0a150 21 0 1 0-300 0", "#b7bcc0", 4)
  )
}

export function can(pack: Pack): string {
  const { main, dark } = pack.colours
  const outline =
    "M262 84H538C540 110 574 122 574 160V680Q574 708 544 724H256Q226 708 226 680V160C226 122 260 110 262 84Z"
  const printing =
    path(
      "M220 80H580V170Q490 140 400 170T220 170ZM220 730H580V670Q490 700 400 676T220 680Z",
      dark,
    ) +
    band(80, 26, STEEL) +
    printedLabel(pack, centred(206, 280, 446))
  return (
    shadow(340) +
    solid(rounded(centred(714, 284, 26), 2, 18), STEEL, "round") +
    solid(outline, main, "round", printing) +
    solid(rounded(centred(66, 296, 22), 9), "#e2e5e7", "round")
  )
}

export function cup(pack: Pack): string {
  const { main, dark } = pack.colours
  const printing =
    band(130, 70, dark) +
    band(130, 70, pack.pattern) +
    band(200, 470, main) +
    band(200, 6, GOLD) +
    band(682, 8, dark) +
    printedLabel(pack, centred(228, 330, 424))
  return (
    shadow(400) +
    solid("M142 130H658L584 716Q580 740 554 740H246Q220 740 216 716Z", PAPER, "round", printing) +
    path("M590 108L660 72Q690 66 676 108Z", GOLD) +
    solid(rounded(centred(102, 556, 34), 14), PAPER, "round", band(102, 11, GOLD))
  )
}

export function tub(pack: Pack): string {
  const { main, dark } = pack.colours
  const printing =
    band(270, 480, pack.pattern) + band(270, 34, "#0003") + paperLabel(pack, centred(346, 510, 336))
  return (
    shadow(580) +
    solid("M78 270H722L684 690Q679 740 628 740H172Q121 740 116 690Z", main, "soft", printing) +
    solid(rounded(centred(188, 620, 40), 22, 0), main, "soft") +
    solid(rounded(centred(214, 690, 72), 22, 10), dark, "soft", band(266, 5, "#ffffff30"))
  )
}
