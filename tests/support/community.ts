import { unique } from "./shop"
import { member } from "./shopper"

/** A verified shopper who has chosen a display name. */
export async function forumMember() {
  const [shopper, name] = [await member(), unique("Cook ")]
  await shopper.post("community/member", { name })
  return Object.assign(shopper, { name })
}
