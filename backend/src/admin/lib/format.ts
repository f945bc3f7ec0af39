const londonTime = new Intl.DateTimeFormat("en-GB", {
  timeZone: "Europe/London",
  dateStyle: "medium",
  timeStyle: "short",
})

export function formatTime(iso: string): string {
  return londonTime.format(new Date(iso))
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-GB")
}

/** For nouns whose plural adds an "s". */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`
}
