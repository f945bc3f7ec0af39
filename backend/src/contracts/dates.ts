const LONDON = "Europe/London"

const FORMATS = {
  /** December 05, 2026 */
  long: new Intl.DateTimeFormat("en-US", { timeZone: LONDON, month: "long", day: "2-digit", year: "numeric" }),
  /** Dec 05, 2026 */
  short: new Intl.DateTimeFormat("en-US", { timeZone: LONDON, month: "short", day: "2-digit", year: "numeric" }),
  /** 5 December 2026 */
  prose: new Intl.DateTimeFormat("en-GB", { timeZone: LONDON, dateStyle: "long" }),
}

/** The day in London, wherever the server or the reader is. */
export function formatDate(iso: string | null, style: keyof typeof FORMATS): string {
  if (!iso) return "N/A"
  const date = new Date(iso)
  return Number.isNaN(date.getTime()) ? "Invalid date" : FORMATS[style].format(date)
}
