import { z } from "zod"

const DAY_MS = 24 * 60 * 60 * 1000

/** Days are yyyy-mm-dd, which sorts as text and has no time zone to get wrong. */
export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10)
}

/** 0 is Sunday. */
export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay()
}

export function isRealDay(day: string): boolean {
  return z.iso.date().safeParse(day).success
}
