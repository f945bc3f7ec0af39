import { fullName } from "#contracts/catalogue/naming"
import { formatGrams } from "#contracts/catalogue/weighed"
import { formatDate } from "#contracts/common/dates"
import { formatSlot } from "#contracts/delivery/slot"
import { isRecalled, unitsLeft, unitsTaken } from "#contracts/picking/rules"
import type { PickLine, ShelfPack, Taken, ToteLabel } from "#contracts/picking/walk"

/** Without the native name, for where there is little room. */
export function shortName({ name, brand, size }: ShelfPack): string {
  return fullName({ name, brand, size }).replace(/(\d) (?=\p{L}+$)/u, "$1\u00a0")
}

export function describeOrders({ numbers }: Pick<ToteLabel, "numbers">): string {
  return numbers.map((number) => `#${number}`).join(" + ")
}

export function describeJoining({ joins }: ToteLabel): string | null {
  return joins && `Goes with #${joins.number}${joins.isPacked ? ", which is already packed" : ""}.`
}

export function describeDelivery({ deliveryName, slot, placedDay }: ToteLabel): string {
  return `${deliveryName} · ${slot ? formatSlot(slot) : `ordered ${formatDate(placedDay, "weekday")}`}`
}

/** "2 of 3 picked · 1 short". */
export function describePick(line: PickLine): string {
  const { pick, wanted, substitute } = line
  const left = unitsLeft(line, pick)
  const parts = [
    (pick.taken.length > 0 || !(pick.short || pick.substitute)) &&
      `${unitsTaken(pick.taken)} of ${wanted} picked`,
    pick.grams && formatGrams(pick.grams),
    pick.substitute &&
      `${pick.substitute.replaces} swapped${substitute ? ` for ${shortName(substitute)}` : ""}`,
    pick.short && left > 0 && `${left} short`,
  ]
  return parts.filter(Boolean).join(" · ")
}

/** What these lines have put into a tote. */
export function contentsOf(lines: PickLine[], only?: "recalled" | "sound"): string[] {
  function entry(pack: ShelfPack | null, taken: Taken[] = []): string[] {
    if (!pack) return []
    const units = unitsTaken(
      taken.filter(({ mark }) => !only || isRecalled(pack, mark) === (only === "recalled")),
    )
    const shelf = pack.shelf && only !== "recalled" ? ` (shelf ${pack.shelf})` : ""
    return units > 0 ? [`${units} × ${shortName(pack)}${shelf}`] : []
  }
  return lines.flatMap((line) => [
    ...entry(line, line.pick.taken),
    ...entry(line.substitute, line.pick.substitute?.taken),
  ])
}

/** What must come out of a tote whose order has shrunk. A substitute cannot be cut down, so its line is picked afresh. */
export function surplusOf(lines: PickLine[]): string[] {
  // An addition that is no longer wanted at all leaves the tote, which is told next.
  const isStaying = ({ orderId }: PickLine): boolean =>
    lines.some((line) => line.orderId === orderId && line.wanted > 0)
  return lines.filter(isStaying).flatMap((line) => {
    const over = -unitsLeft(line, line.pick)
    if (over <= 0) return []
    return over > unitsTaken(line.pick.taken) ? contentsOf([line]) : `${over} × ${shortName(line)}`
  })
}

export function describeAge(minutes: number): string {
  if (minutes < 1) return "under a minute"
  const [count, unit] =
    minutes < 120
      ? [minutes, "minute"]
      : minutes < 48 * 60
        ? [minutes / 60, "hour"]
        : [minutes / 1440, "day"]
  return `${Math.floor(count)} ${unit}${Math.floor(count) === 1 ? "" : "s"}`
}
