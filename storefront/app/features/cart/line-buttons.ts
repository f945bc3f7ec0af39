/** The names of a cart row's buttons. Each has the row's pack as its value. */
const LINE_BUTTONS = ["add", "take", "remove"]

/** The row's button that sent the cart's form, if one did, as `readLineForm` takes it. */
export function pressedLine(
  form: Record<string, string>,
): { change: string; packId: string } | undefined {
  const change = LINE_BUTTONS.find((name) => form[name])
  return change ? { change, packId: form[change] ?? "" } : undefined
}

export function rowAnchor(packId: string): string {
  return `line-${packId}`
}

/** The row that takes the place of one that goes: the next, or else the one before. */
export function rowAfter(packIds: string[], gone: string): string | undefined {
  const at = packIds.indexOf(gone)
  return packIds[at + 1] ?? packIds[at - 1]
}
