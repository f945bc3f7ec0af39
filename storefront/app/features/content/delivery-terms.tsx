import { Store, Truck } from "lucide-react"
import type { ReactNode } from "react"
import { TEMPERATURES } from "#contracts/catalogue/temperature"
import { formatPence, formatRoundPence } from "#contracts/common/money"
import type { DeliveryTerms } from "#contracts/delivery/option"
import { formatKg } from "#contracts/delivery/plan"
import { reused } from "~/lib/reused"
import { useRootData } from "~/lib/root-data"

/** What an order must come to for this option to be offered, or to be free. */
export function thresholdNote({ availableFromPence, freeFromPence }: DeliveryTerms): string | null {
  const free = freeFromPence && formatRoundPence(freeFromPence)
  if (!availableFromPence) return free ? `Free for order value over ${free}` : null
  const later = free && freeFromPence > availableFromPence ? `, free over ${free}` : ""
  return `For orders over ${formatRoundPence(availableFromPence)}${later}`
}

export function placesNote({ places, demoPostcode }: DeliveryTerms): string | null {
  return places && `Only for ${places}.${demoPostcode ? ` Try the postcode ${demoPostcode}.` : ""}`
}

function goodsNote({ carries, coldPackPence }: DeliveryTerms): string {
  const refused = TEMPERATURES.filter((temperature) => !carries.includes(temperature))
  const goods = refused.length
    ? `Not for ${refused.join(" or ")} goods.`
    : "Takes chilled and frozen goods."
  const isPacked = coldPackPence > 0 && carries.some((temperature) => temperature !== "ambient")
  return isPacked ? `${goods} Cold packing adds ${formatPence(coldPackPence)}.` : goods
}

function weightNote({ weightBands, maxGrams }: DeliveryTerms): string {
  const bands = weightBands
    .filter(({ extraPence }) => extraPence)
    .map((band) => `Over ${formatKg(band.overGrams)} adds ${formatPence(band.extraPence)}.`)
  return [...bands, ...(maxGrams ? [`Up to ${formatKg(maxGrams)}.`] : [])].join(" ")
}

export function DeliveryOptions(): ReactNode {
  return <OptionCards delivery={useRootData().delivery} />
}

const OptionCards = reused(function OptionCards({
  delivery,
}: {
  delivery: DeliveryTerms[]
}): ReactNode {
  if (delivery.length === 0) return <p>We are not delivering at the moment.</p>
  return (
    <div className="grid gap-3 sm:grid-cols-[repeat(auto-fit,minmax(15rem,1fr))]">
      {delivery.map((option) => (
        <div key={option.id} className="rounded-2xl bg-wash p-4 text-sm">
          {option.kind === "collection" ? (
            <Store size={22} className="mb-2 text-main" />
          ) : (
            <Truck size={22} className="mb-2 text-main" />
          )}
          <p className="flex justify-between gap-2 text-base font-semibold">
            {option.name}{" "}
            <span className="shrink-0">
              {option.hasSlots && "from "}
              {formatPence(option.pricePence)}
            </span>
          </p>
          <p className="text-muted">{option.time}</p>
          <p className="mt-1 font-medium text-main">{thresholdNote(option)}</p>
          <p className="mt-1 font-medium">{placesNote(option)}</p>
          <p className="mt-1 text-muted">{`${goodsNote(option)} ${weightNote(option)}`}</p>
        </div>
      ))}
    </div>
  )
})
