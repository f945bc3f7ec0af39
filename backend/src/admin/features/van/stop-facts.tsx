import { MapPin, Phone } from "@medusajs/icons"
import { Badge } from "@medusajs/ui"
import type { ReactElement } from "react"
import { TEMPERATURE_NAMES } from "#contracts/catalogue/temperature"
import { describeBags, type Load, loadsOf, type Stop } from "#contracts/van/run"

/** Medusa's blue is too pale to read out of doors. */
const LINK = "text-ui-fg-base underline underline-offset-2"
// Relative, or its hidden label would lengthen the document, and Medusa's top bar could scroll away.
const BIG_LINK = `${LINK} relative flex min-h-11 w-fit items-center gap-x-2 text-base [&>svg]:shrink-0`
const COLOURS = { ambient: "grey", chilled: "blue", frozen: "purple" } as const
/** A longer list of ambient goods is folded away. */
const FEW_ITEMS = 5

export function Whereabouts({ address, mapUrl, phone, dial, note, owing }: Stop): ReactElement {
  return (
    <div className="min-w-0">
      <a href={mapUrl} target="_blank" rel="noreferrer" className={BIG_LINK}>
        <MapPin aria-hidden />
        <span className="sr-only">Map: </span>
        {address}
      </a>
      {dial ? (
        <a href={`tel:${dial}`} className={BIG_LINK}>
          <Phone aria-hidden />
          <span className="sr-only">Ring </span>
          {phone}
        </a>
      ) : (
        <p className="text-ui-fg-subtle py-2 text-base">{phone || "No phone number"}</p>
      )}
      {note && (
        <p className="bg-ui-bg-subtle mt-1 rounded-md border px-3 py-2 text-base">
          <span className="font-medium">Note:</span> {note}
        </p>
      )}
      {owing && <p className="mt-2 text-base font-medium">{owing}</p>}
    </div>
  )
}

function Bags({ temperature, bags, items }: Load): ReactElement {
  const isFolded = Boolean(bags) || (temperature === "ambient" && items.length > FEW_ITEMS)
  return (
    <details open={!isFolded} className="group">
      <summary className="flex min-h-11 cursor-pointer items-center gap-x-2 text-base [&::-webkit-details-marker]:hidden">
        <Badge size="small" color={COLOURS[temperature]} className="w-20 justify-center">
          {TEMPERATURE_NAMES[temperature]}
        </Badge>
        {bags === null ? (
          <span className="text-ui-fg-subtle">Bags not counted</span>
        ) : (
          <span className="font-medium">{describeBags(bags)}</span>
        )}
        <span className={`txt-small ml-auto group-open:hidden ${LINK}`}>Items</span>
      </summary>
      <ul className="txt-medium text-ui-fg-subtle pb-1">
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </details>
  )
}

export function Loads(stop: Stop): ReactElement {
  return (
    <div className="min-w-0">
      {loadsOf(stop).map((load) => (
        <Bags key={load.temperature} {...load} />
      ))}
    </div>
  )
}
