import { describeDays } from "#contracts/delivery/describe-plan"
import type { Timing } from "#contracts/delivery/plan"
import { formatTime } from "#contracts/delivery/slot"
import { cutOffNamedIn, daysNamedIn } from "#contracts/delivery/wording"

type Promised = Pick<Timing, "days" | "cutOff">

const DAYS =
  /\b(?:same or next|same|next)[ -](?:(?:working|business) )?day\b(?! d[ie]spatch)|\b\d{1,2}(?:\s*(?:-|–|to)\s*\d{1,2})?\s*(?:(?:working|business) )?days?\b/i
const CUT_OFF =
  /(\border\w*(?: placed)? (?:before|by) )(?:(?:12 ?)?(?:noon|midday)|\d{1,2}(?:[:.]\d\d)?(?: ?[ap]m)?)/i

function daysDiffer(time: string, { days }: Promised): boolean {
  const named = daysNamedIn(time)
  return named !== null && (named.least !== days?.least || named.most !== days.most)
}

function cutOffDiffers(time: string, { cutOff }: Promised): boolean {
  return (cutOffNamedIn(time) ?? cutOff) !== cutOff
}

/** Wording that no longer contradicts these, in the owner's own words where it can be. */
export function reword(time: string, promised: Promised): string {
  const days = promised.days ? describeDays(promised.days) : ""
  const cutOff = formatTime(promised.cutOff)
  let mended = time.replace(CUT_OFF, (said, lead: string) =>
    cutOffDiffers(time, promised) ? lead + cutOff : said,
  )
  if (days && daysDiffer(time, promised))
    mended = mended.replace(DAYS, (_, at: number) => (at > 0 ? days.toLowerCase() : days))
  if (!daysDiffer(mended, promised) && !cutOffDiffers(mended, promised)) return mended
  if (!cutOffNamedIn(time)) return days
  return days ? `${days} if ordered before ${cutOff}` : `Order before ${cutOff}`
}
