import type { Box } from "./svg"

export interface Lettering {
  colour: string
  family: "Sans" | "Serif"
  /** Chooses between the regional forms of a Chinese character. */
  region?: "SC" | "JP" | "KR"
  /** Extra space between letters, in ems. */
  tracking?: number
}

const LINE_HEIGHT = 1.22

/** The renderer cannot measure text, so these widths are estimates, on the generous side. */
function characterEms(character: string): number {
  if (/\p{Mn}/u.test(character)) return 0
  if (/[\u3000-\ud7af]/u.test(character)) return 1
  if (/[ ,.'()iljtfr]/.test(character)) return 0.38
  if (/[mwMW%]/.test(character)) return 0.98
  return /\p{Lu}/u.test(character) ? 0.72 : 0.64
}

function ems(line: string, tracking: number): number {
  return [...line].reduce((sum, character) => sum + characterEms(character) + tracking, 0)
}

function wrap(words: string, maxEms: number, tracking: number): string[] {
  const lines: string[] = []
  for (const word of words.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`
    if (lines.length > 0 && ems(longer, tracking) <= maxEms) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}

function fontFor(words: string, { family, region = "SC" }: Lettering): string {
  if (/\p{Script=Thai}/u.test(words)) return `Noto ${family} Thai`
  if (/\p{Script=Devanagari}/u.test(words)) return `Noto ${family} Devanagari`
  return /[\u3000-\ud7af]/u.test(words) ? `Noto ${family} CJK ${region}` : `Noto ${family}`
}

/** Centres words in a box, wrapped, at the largest size up to `size` that fits. */
export function text(words: string, box: Box, size: number, lettering: Lettering): string {
  const tracking = lettering.tracking ?? 0
  const lines = wrap(words, box.width / size, tracking)
  const height = lines.length * size * LINE_HEIGHT
  if (height > box.height || lines.some((line) => ems(line, tracking) * size > box.width)) {
    return text(words, box, size * 0.96, lettering)
  }
  const firstBaseline = box.y + (box.height - height) / 2 + size * 0.97
  const spans = lines.map(
    (line, index) =>
      `<text x="${box.x + box.width / 2}" y="${firstBaseline + index * size * LINE_HEIGHT}">${line.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</text>`,
  )
  return `<g text-anchor="middle" font-family="${fontFor(words, lettering)}" font-weight="700" font-size="${size}" letter-spacing="${tracking * size}" fill="${lettering.colour}">${spans.join("")}</g>`
}
