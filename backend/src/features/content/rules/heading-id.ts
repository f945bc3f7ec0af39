import { slug } from "github-slugger"
import type { Inline } from "#contracts/content/rich-text"

/** An anchor that is not yet taken. A section's number is left out, so links survive renumbering. */
export function headingId(heading: Inline[], taken: ReadonlySet<string>): string {
  const words = wordsOf(heading).replace(/^\d+\.[\d.]*\s/, "")
  const base = slug(words).split("-").filter(Boolean).join("-") || "section"
  let id = base
  for (let count = 2; taken.has(id); count++) id = `${base}-${count}`
  return id
}

function wordsOf(inlines: Inline[]): string {
  return inlines
    .map((inline) => {
      if ("children" in inline) return wordsOf(inline.children)
      return "value" in inline ? inline.value.replace(/\s/g, " ") : " "
    })
    .join("")
}
