import { saidByWording } from "#contracts/delivery/wording"
import { type OptionValues, booksSlots, readDays, toTypedDays } from "./option-values"
import { reword } from "./reword"

/** Gives what must change with the field that the owner has just changed. */
type Follower = (field: string, now: OptionValues) => Partial<OptionValues>

/**
 * Keeps the wording and the settings in agreement, whichever is typed. Each answer starts from what
 * the owner last gave, not from the answer before, so a half-typed word or number leaves no trace.
 */
export function followTyping(opened: OptionValues, isNew: boolean): Follower {
  const given = { ...opened }
  const touched = new Set<string>()
  let lastTyped = opened.time

  function afterName({ name, time }: OptionValues): Partial<OptionValues> {
    const { districts = given.districts } = saidByWording(given, given, { name, time })
    const kind = /\bcollect|\bpick.?up/i.test(name) ? "collection" : "courier"
    return {
      ...(!touched.has("districts") && { districts }),
      ...(isNew && !touched.has("kind") && { kind }),
    }
  }

  function afterWording(now: OptionValues): Partial<OptionValues> {
    lastTyped = now.time
    const { days, cutOff = given.cutOff } = saidByWording(given, given, now)
    const isKept = days === undefined || (days === null && touched.has("days"))
    return { cutOff, days: isKept ? given.days : toTypedDays(days) }
  }

  function afterTiming(now: OptionValues): Partial<OptionValues> {
    const days = readDays(now.days)
    const isWhole = now.cutOff && (!days || (days.least >= 0 && days.least <= days.most))
    const time = isWhole ? reword(lastTyped, { days, cutOff: now.cutOff }) : now.time
    Object.assign(given, { days: { ...now.days }, cutOff: now.cutOff, time })
    return { time }
  }

  return (field, now) => {
    const [name = ""] = field.split(".")
    touched.add(name)
    if (name === "name") return afterName(now)
    if (name === "time") return afterWording(now)
    return ["days", "cutOff"].includes(name) && !booksSlots(now) ? afterTiming(now) : {}
  }
}
