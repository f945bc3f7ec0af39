/** HTML that is safe to send as it stands. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = string | number | Markup | Markup[]

/** A template tag that escapes every value that is not already Markup. */
export function html(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: literals }, ...parts.map(toSource)))
}

function toSource(part: Part): string {
  if (part instanceof Markup) return part.source
  if (Array.isArray(part)) return part.map(toSource).join("")
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}
