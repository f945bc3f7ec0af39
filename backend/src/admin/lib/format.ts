const londonTime = new Intl.DateTimeFormat("en-GB", {
  timeZone: "Europe/London",
  dateStyle: "medium",
  timeStyle: "short",
})

export function formatTime(iso: string): string {
  return londonTime.format(new Date(iso))
}
