export const PAPER = "#fdf7e8"
export const INK = "#231c17"
export const GOLD = "#e9bd5a"

export interface Colours {
  main: string
  /** Dark enough for text on paper. */
  dark: string
  tint: string
  /** For text printed straight on the main colour. */
  print: string
}

export const PALETTE = {
  red: { main: "#c22d22", dark: "#8c1a14", tint: "#f9dccb", print: PAPER },
  coral: { main: "#e2603f", dark: "#9c321a", tint: "#fbe0cc", print: PAPER },
  orange: { main: "#dd7a1c", dark: "#8f440b", tint: "#fce4bd", print: PAPER },
  mustard: { main: "#f0b535", dark: "#7a4a0c", tint: "#fbe9b4", print: "#4a2a08" },
  sand: { main: "#dfc395", dark: "#74502a", tint: "#f3e4c4", print: "#4a2f14" },
  brown: { main: "#80492b", dark: "#522b16", tint: "#efdbbf", print: PAPER },
  leaf: { main: "#9cbf55", dark: "#3f5f1c", tint: "#e7efc4", print: "#243c10" },
  green: { main: "#35875a", dark: "#1d5637", tint: "#dcebcb", print: PAPER },
  forest: { main: "#27574a", dark: "#17382e", tint: "#d8e7d0", print: PAPER },
  teal: { main: "#1f8585", dark: "#115355", tint: "#d2ebe2", print: PAPER },
  sky: { main: "#93c6dd", dark: "#245672", tint: "#dcedf0", print: "#173d54" },
  blue: { main: "#3274b0", dark: "#1c4874", tint: "#d8e8f1", print: PAPER },
  indigo: { main: "#34508f", dark: "#20315e", tint: "#dde2f0", print: PAPER },
  navy: { main: "#24365c", dark: "#16213c", tint: "#f4e2b4", print: PAPER },
  violet: { main: "#73519e", dark: "#472e69", tint: "#e8ddf0", print: PAPER },
  plum: { main: "#8c2d55", dark: "#5c1a37", tint: "#f4dbdd", print: PAPER },
  pink: { main: "#f0a3b2", dark: "#93304d", tint: "#fce1e1", print: "#651a31" },
  charcoal: { main: "#3a3533", dark: "#211d1c", tint: "#f1dfc2", print: PAPER },
} satisfies Record<string, Colours>
