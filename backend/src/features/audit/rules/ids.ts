/** A record's id: its kind, then Medusa's 26 characters or a UUID's 32. */
export const ID = /\b[a-z]+(?:_[a-z]+)?_(?:[0-9A-Z]{26}|[0-9a-f]{32})\b/g

/** Every id in a value, keys included, in the order that they come. */
export function idsIn(value: unknown): string[] {
  return [...new Set(JSON.stringify(value ?? null).match(ID))]
}

/** "#00000042", "42" and "order 42" all give "#42", as an entry mentions that order. */
export function orderMention(typed: string): string | null {
  const digits = /^(?:order\s*)?#?\s*0*(\d{1,9})$/i.exec(typed.normalize("NFKC").trim())?.[1]
  return digits ? `#${digits}` : null
}
