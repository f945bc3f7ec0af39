const NAMELESS = "A customer"
const LONGEST_FIRST_NAME = 30

/** "Mei Ling Chan" is shown as "Mei C.". Some people give their e-mail address as their name. */
export function authorName(fullName: string): string {
  const [first, ...others] = fullName.split(/\s+/).filter((word) => word && !word.includes("@"))
  if (!first) return NAMELESS
  const firstName = [...first].slice(0, LONGEST_FIRST_NAME).join("")
  const initial = others.at(-1)?.match(/\p{L}\p{M}*/u)?.[0]
  return initial ? `${firstName} ${initial.toUpperCase()}.` : firstName
}
