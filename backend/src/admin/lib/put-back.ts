type Fields = Record<string, unknown>

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value)
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/**
 * The `base` to send after a save that went unanswered. What has been put back since would look
 * untouched, and so keep the value that may have been saved. It is made a change from that value.
 */
export function withPutBack(base: unknown, unanswered: unknown, mine: unknown): unknown {
  if (isSame(base, mine)) return unanswered
  if (isFields(base) && isFields(unanswered) && isFields(mine))
    return Object.fromEntries(
      Object.entries(base).map(([name, value]) => [
        name,
        withPutBack(value, unanswered[name], mine[name]),
      ]),
    )
  if (!Array.isArray(base) || !Array.isArray(unanswered) || !Array.isArray(mine)) return base
  return base.map((entry: unknown) => {
    const [sent, now] = [unanswered, mine].map((list: unknown[]) =>
      list.find((other) => isFields(entry) && isFields(other) && entry.id && other.id === entry.id),
    )
    return sent && now ? withPutBack(entry, sent, now) : entry
  })
}
