import { paperLabel } from "../label"
import type { Pack } from "../pack"
import { band, centred, image, path, repeat, rounded, shadow, solid, stroke } from "../svg"

export function tray(pack: Pack): string {
  const { main, dark } = pack.colours
  const printing =
    band(440, 300, pack.pattern) + band(440, 34, "#0002") + paperLabel(pack, centred(488, 450, 228))
  return (
    shadow(590) +
    path("M130 370H670L720 440H80Z", dark) +
    image(pack.emoji, 400, 245, 370) +
    image(pack.emoji, 236, 340, 330, -14) +
    image(pack.emoji, 564, 340, 330, 14) +
    solid("M88 440H712L672 708Q667 740 634 740H166Q133 740 128 708Z", main, "soft", printing) +
    solid(rounded(centred(428, 664, 34), 14), main, "soft", band(428, 34, "#ffffff30"))
  )
}

export function bunch(pack: Pack): string {
  const sprigs = [-88, -4, -66, -26, -45].map((degrees) => {
    const lean = ((degrees + 45) * Math.PI) / 180
    return image(
      pack.emoji,
      400 + Math.sin(lean) * 200,
      500 - Math.cos(lean) * 235,
      380,
      degrees + 12,
    )
  })
  const printing = band(380, 360, pack.pattern) + paperLabel(pack, centred(470, 350, 226))
  return (
    shadow(400) +
    sprigs.join("") +
    solid(
      "M150 400Q400 470 650 400L590 720Q586 740 564 740H236Q214 740 210 720Z",
      pack.colours.main,
      "soft",
      printing,
    )
  )
}

export function stalks(pack: Pack): string {
  const stems = repeat(7, (index) => {
    const offset = index - 3
    const foot = 400 + offset * 40
    const tip = 400 + offset * 72
    const top = 60 + Math.abs(offset) * 16 + (index % 2) * 22
    const sideLeaf = `M${foot - 12} 440Q${foot} 280 ${tip + 34} ${top + 50}Q${foot + 34} 300 ${foot + 16} 440Z`
    const stem = `M${tip - 14} ${top + 12}L${tip + 12} ${top}Q${foot + 18} 320 ${foot + 17} 600C${foot + 32} 750 ${foot - 32} 750 ${foot - 17} 600Q${foot - 20} 320 ${tip - 14} ${top + 12}Z`
    return (
      stroke(`M${foot} 708l-12 28M${foot} 708v32M${foot} 708l12 28`, "#c9b184", 4) +
      path(sideLeaf, pack.contents) +
      path(sideLeaf, "#0003") +
      solid(stem, pack.contents, "round", band(520, 230, "#f2f0d6"))
    )
  })
  return (
    shadow(320) +
    stems +
    solid(
      rounded(centred(380, 380, 222), 16),
      pack.colours.main,
      "soft",
      paperLabel(pack, centred(394, 352, 194)),
    )
  )
}
