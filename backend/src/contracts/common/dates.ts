const LONDON = "Europe/London"

const FORMATS = {
  /** December 05, 2026 */
  long: new Intl.DateTimeFormat("en-US", {
    timeZone: LONDON,
    month: "long",
    day: "2-digit",
    year: "numeric",
  }),
  /** Dec 05, 2026 */
  short: new Intl.DateTimeFormat("en-US", {
    timeZone: LONDON,
    month: "short",
    day: "2-digit",
    year: "numeric",
  }),
  /** Sat 5 Dec */
  weekday: new Intl.DateTimeFormat("en-US", {
    timeZone: LONDON,
    weekday: "short",
    day: "numeric",
    month: "short",
  }),
  /** 5 December 2026 */
  prose: new Intl.DateTimeFormat("en-GB", { timeZone: LONDON, dateStyle: "long" }),
}

/** The day in London, wherever the server or the reader is. */
export function formatDate(iso: string | null, style: keyof typeof FORMATS): string {
  if (!iso) return "N/A"
  const date = new Date(iso)
  if (Number.isNaN(date.getTime())) return "Invalid date"
  if (style !== "weekday") return FORMATS[style].format(date)
  // Put together here, because Node and browsers punctuate the British form differently.
  const parts = FORMATS.weekday.formatToParts(date)
  return ["weekday", "day", "month"]
    .map((name) => parts.find(({ type }) => type === name)?.value)
    .join(" ")
}

/** Two days as yyyy-mm-dd, both included. */
export interface DayRange {
  from: string
  to: string
}

export function formatDayRange({ from, to }: DayRange, style: keyof typeof FORMATS): string {
  return [...new Set([from, to])].map((day) => formatDate(day, style)).join(" to ")
}

const CLOCK = new Intl.DateTimeFormat("sv-SE", {
  timeZone: LONDON,
  dateStyle: "short",
  timeStyle: "short",
})

/** The day (yyyy-mm-dd) and time (hh:mm) on a London clock. */
export function londonClock(moment: Date): { day: string; time: string } {
  const [day = "", time = ""] = CLOCK.format(moment).split(" ")
  return { day, time }
}
