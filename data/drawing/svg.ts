import { createHash } from "node:crypto"

/** Every pack is drawn on a square of this side, centred, standing on GROUND. */
export const SIDE = 800
export const CENTRE = SIDE / 2
export const GROUND = 740

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

export function centred(y: number, width: number, height: number): Box {
  return { x: CENTRE - width / 2, y, width, height }
}

export function rect({ x, y, width, height }: Box, fill: string, radius = 0): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`
}

export function band(y: number, height: number, fill: string): string {
  return rect(centred(y, SIDE, height), fill)
}

export function ellipse(x: number, y: number, rx: number, ry: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`
}

export function path(outline: string, fill: string): string {
  return `<path d="${outline}" fill="${fill}"/>`
}

export function stroke(outline: string, colour: string, width: number): string {
  return `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`
}

export function image(source: string, x: number, y: number, side: number, degrees = 0): string {
  return `<image href="${source}" x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" transform="rotate(${degrees} ${x} ${y})"/>`
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join("")
}

export function rounded({ x, y, width, height }: Box, top: number, bottom = top): string {
  const right = x + width
  const base = y + height
  return `M${x} ${y + top}a${top} ${top} 0 0 1 ${top} ${-top}H${right - top}a${top} ${top} 0 0 1 ${top} ${top}V${base - bottom}a${bottom} ${bottom} 0 0 1 ${-bottom} ${bottom}H${x + bottom}a${bottom} ${bottom} 0 0 1 ${-bottom} ${-bottom}Z`
}

/** A filled outline with its printing clipped inside it, and light falling over both. */
export function solid(
  outline: string,
  fill: string,
  light: "round" | "soft" | "flat",
  printing = "",
): string {
  const id = `clip${createHash("sha1").update(outline).digest("hex")}`
  return `<clipPath id="${id}"><path d="${outline}"/></clipPath>${path(outline, fill)}<g clip-path="url(#${id})">${printing}</g>${path(outline, `url(#${light})`)}`
}

export function shadow(width: number): string {
  return ellipse(CENTRE, GROUND - 2, Math.min(width * 0.68, CENTRE - 10), 30, "url(#shadow)")
}

/** Moves a drawing so that it stands at the given point. */
export function place(drawing: string, x: number, ground: number, scale: number): string {
  return `<g transform="translate(${x} ${ground}) scale(${scale}) translate(${-CENTRE} ${-GROUND})">${drawing}</g>`
}

function lighting(id: string, stops: Record<number, string>): string {
  const list = Object.entries(stops).map(
    ([percent, colour]) => `<stop offset="${percent}%" stop-color="${colour}"/>`,
  )
  return `<linearGradient id="${id}">${list.join("")}</linearGradient>`
}

function pattern(id: string, width: number, height: number, tile: string): string {
  return `<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${tile}</pattern>`
}

const FAINT = "#ffffff24"

const DEFINITIONS = [
  lighting("round", {
    0: "#2a140048",
    9: "#2a140000",
    10: "#fff0",
    19: "#ffffff3d",
    34: "#fff0",
    68: "#2a140000",
    100: "#2a140055",
  }),
  lighting("soft", {
    0: "#2a140038",
    8: "#2a140000",
    9: "#fff0",
    16: "#ffffff2b",
    30: "#fff0",
    80: "#2a140000",
    100: "#2a140045",
  }),
  lighting("flat", { 0: "#ffffff1f", 45: "#fff0", 46: "#2a140000", 100: "#2a14001a" }),
  `<radialGradient id="shadow"><stop offset="45%" stop-color="#23150a42"/><stop offset="100%" stop-color="#23150a00"/></radialGradient>`,
  pattern("waves", 80, 56, stroke("M0 26q40-44 80 0M-40 54q40-44 80 0q40-44 80 0", FAINT, 4)),
  pattern("lattice", 72, 72, stroke("M36 0L72 36 36 72 0 36Z", FAINT, 4)),
  pattern("dots", 64, 64, ellipse(16, 16, 7, 7, FAINT) + ellipse(48, 48, 7, 7, FAINT)),
  pattern("stripes", 48, 48, rect({ x: 0, y: 0, width: 16, height: 48 }, "#ffffff17")),
].join("")

export function svgDocument(width: number, height: number, drawing: string): Buffer {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><defs>${DEFINITIONS}</defs>${drawing}</svg>`,
  )
}
