/** A refused form: why, and what had been typed, so that it can be shown again. */
export interface FormReply {
  message: string
  fields: Partial<Record<string, string>>
  typed: Partial<Record<string, string>>
}

/** The props that put a refused form's value and fault back on one of its fields. */
export function fieldOf(
  reply: FormReply | null | undefined,
  name: string,
  stored = "",
): { name: string; defaultValue: string; error?: string; autoFocus: boolean } {
  const error = reply?.fields[name]
  // Without scripts the page loads afresh, and a fault far down it would go unseen.
  return { name, defaultValue: reply?.typed[name] ?? stored, error, autoFocus: Boolean(error) }
}
