import { randomBytes } from "node:crypto"
import { londonClock } from "../../backend/src/contracts/common/dates"
import { admin } from "./admin"
import { unique } from "./shop"

const scheduled: string[] = []

/** Of a session that is live now, unless `fields` give another time. */
export function sessionForm(fields: object = {}) {
  return {
    title: unique("Cookalong "),
    host: "Mei",
    url: `https://www.youtube.com/live/${randomBytes(8).toString("base64url")}`,
    minutes: 180,
    ...londonClock(new Date(Date.now() - 60_000)),
    ...fields,
  }
}

export async function schedule(fields: object = {}) {
  const form = sessionForm(fields)
  const { id } = await admin.post("live-sessions", form)
  scheduled.push(id)
  return { ...form, id }
}

export async function deleteSessions() {
  for (const id of scheduled.splice(0)) await admin.try(`live-sessions/${id}`, undefined, "DELETE")
}
