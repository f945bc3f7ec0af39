import { text } from "./lettering"
import type { Pack } from "./pack"
import { INK, PAPER } from "./palette"
import { type Box, ellipse, image, path, rect, rounded, stroke } from "./svg"

interface Inks {
  headline: string
  small: string
  disc: string
}

/** A horizontal strip of a box, between two fractions of its height. */
function row(box: Box, from: number, to: number): Box {
  return { ...box, y: box.y + box.height * from, height: box.height * (to - from) }
}

function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by }
}

function brand(pack: Pack, box: Box, colour: string): string {
  return text(pack.brand.toUpperCase(), box, Math.min(30, box.height / 1.25), {
    colour,
    family: "Sans",
    tracking: 0.14,
  })
}

function medallion(pack: Pack, box: Box, disc: string): string {
  const radius = Math.min(box.width, box.height) / 2
  const x = box.x + box.width / 2
  const y = box.y + box.height / 2
  return ellipse(x, y, radius, radius, disc) + image(pack.emoji, x, y, radius * 1.62)
}

function names(pack: Pack, box: Box, inks: Inks): string {
  const headline = { colour: inks.headline, family: pack.family, region: pack.region }
  const small = { colour: inks.small, family: "Sans" } as const
  const titles = pack.size ? row(box, 0, 0.83) : box
  const size = pack.size ? text(pack.size, row(box, 0.84, 1), 22, small) : ""
  if (!pack.nativeName) return text(pack.name, titles, 54, headline) + size
  return (
    text(pack.nativeName, row(titles, 0, 0.62), 84, headline) +
    text(pack.name, row(titles, 0.64, 1), Math.min(30, box.width / 9), small) +
    size
  )
}

function front(pack: Pack, box: Box, inks: Inks): string {
  if (box.width < box.height * 1.4) {
    return (
      brand(pack, row(box, 0, 0.08), inks.small) +
      medallion(pack, row(box, 0.11, 0.6), inks.disc) +
      names(pack, row(box, 0.62, 1), inks)
    )
  }
  const words = { ...box, x: box.x + box.width * 0.44, width: box.width * 0.56 }
  return (
    medallion(pack, { ...box, width: box.width * 0.41 }, inks.disc) +
    brand(pack, row(words, 0.03, 0.19), inks.small) +
    names(pack, row(words, 0.22, 0.98), inks)
  )
}

function back(pack: Pack, box: Box): string {
  const heading = { colour: pack.colours.dark, family: pack.family }
  const body = { colour: INK, family: "Sans" } as const
  return (
    text(pack.name, row(box, 0.02, 0.2), 38, heading) +
    rect({ ...row(box, 0.23, 1), height: 3 }, pack.colours.main) +
    text("INGREDIENTS", row(box, 0.27, 0.37), 20, {
      ...body,
      colour: heading.colour,
      tracking: 0.14,
    }) +
    text(`${pack.ingredients.join(", ")}.`, row(box, 0.38, 0.86), 26, body) +
    brand(pack, row(box, 0.91, 0.99), heading.colour)
  )
}

export function paperLabel(pack: Pack, box: Box): string {
  const { main, dark, tint } = pack.colours
  const content = inset(box, 22)
  return (
    path(rounded(box, 20), PAPER) +
    stroke(rounded(inset(box, 9), 12), main, 2.5) +
    (pack.side === "back"
      ? back(pack, content)
      : front(pack, content, { headline: dark, small: INK, disc: tint }))
  )
}

/** Printed straight on the pack's colour. Ingredients still get paper, to stay legible. */
export function printedLabel(pack: Pack, box: Box): string {
  if (pack.side === "back") return paperLabel(pack, box)
  const { print } = pack.colours
  return front(pack, box, { headline: print, small: print, disc: PAPER })
}
