import { Store, Truck } from "lucide-react"
import type { ReactNode } from "react"
import { formatPence, formatRoundPence } from "#contracts/common/money"
import type { DeliveryTerms } from "#contracts/delivery/option"
import { useRootData } from "~/lib/root-data"

/** What an order must come to for this option to be offered, or to be free. */
export function thresholdNote({ availableFromPence, freeFromPence }: DeliveryTerms): string | null {
  if (availableFromPence) return `For orders over ${formatRoundPence(availableFromPence)}`
  return freeFromPence ? `Free for order value over ${formatRoundPence(freeFromPence)}` : null
}

export function DeliveryOptions(): ReactNode {
  const { delivery } = useRootData()
  if (delivery.length === 0) return <p>We are not delivering at the moment.</p>
  return (
    <div className="grid gap-3 sm:grid-cols-[repeat(auto-fit,minmax(12rem,1fr))]">
      {delivery.map((option) => (
        <div key={option.id} className="rounded-2xl bg-cream p-4 text-sm">
          {option.kind === "collection" ? (
            <Store size={22} className="mb-2 text-green" />
          ) : (
            <Truck size={22} className="mb-2 text-green" />
          )}
          <p className="flex justify-between gap-2 text-base font-semibold">
            {option.name} <span>{formatPence(option.pricePence)}</span>
          </p>
          <p className="text-muted">{option.time}</p>
          <p className="mt-1 font-medium text-green">{thresholdNote(option)}</p>
        </div>
      ))}
    </div>
  )
}

export function FreeDeliveryRules(): ReactNode {
  const rules = useRootData().delivery.flatMap(
    ({ id, name, time, availableFromPence, freeFromPence }) => {
      if (!freeFromPence) return []
      const from = formatRoundPence(freeFromPence)
      return (
        <li key={id}>
          <b>{name}</b>
          {time && ` (${time})`}{" "}
          {availableFromPence === freeFromPence ? "can be chosen" : "is free"} when your goods come
          to {from} or more.
        </li>
      )
    },
  )
  return rules.length ? (
    <ul className="list-disc space-y-1.5 pl-6">{rules}</ul>
  ) : (
    <p>At the moment, no delivery is free by order value.</p>
  )
}
