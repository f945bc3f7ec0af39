const MAX_TAGS = 20
const MAX_TAG_LENGTH = 50

/** Tags typed with commas between them, each once whatever its capitals. */
export function splitTags(typed: string): string[] {
  const tags = typed.split(/[,;，、]/).map((tag) => tag.trim().replace(/^#+\s*/, ""))
  return tags.filter(
    (tag, position) => tag && tags.findIndex((other) => isSameTag(tag, other)) === position,
  )
}

export function isSameTag(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

export function tagsProblem(tags: string[]): string | null {
  return tags.length > MAX_TAGS || tags.some((tag) => tag.length > MAX_TAG_LENGTH)
    ? `Use up to ${MAX_TAGS} tags, each of ${MAX_TAG_LENGTH} characters or fewer`
    : null
}
