/** NaN for anything but pounds and pence, which the route then refuses. */
export function readPounds(typed: string): number {
  const amount = typed
    .normalize("NFKC")
    .trim()
    .replace(/^£\s*/, "")
    .replace(/,(?=\d{3}\b)/g, "")
  return /^-?(\d+|\d*\.\d\d?)$/.test(amount) ? Math.round(Number(amount) * 100) : NaN
}
