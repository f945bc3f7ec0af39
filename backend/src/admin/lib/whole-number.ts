/** NaN for anything else, an empty box included, which the route then refuses. */
export function readWholeNumber(typed: string): number {
  const digits = typed
    .normalize("NFKC")
    .trim()
    .replace(/,(?=\d{3}\b)/g, "")
  return /^-?\d+$/.test(digits) ? Number(digits) : NaN
}
