import type { ReactElement, ReactNode } from "react"
import { besideName } from "#contracts/catalogue/naming"
import { isCold, TEMPERATURE_NAMES } from "#contracts/catalogue/temperature"
import { formatDate } from "#contracts/common/dates"
import { sum } from "#contracts/common/pence"
import { pictureUrl } from "#contracts/common/pictures"
import { formatSlot } from "#contracts/delivery/slot"
import {
  ID_CHECK_WARNINGS,
  ManagedLine,
  type ManagedOrder,
  type Sheet,
  SHEET_NAMES,
} from "#contracts/orders/managed-order"
import type { ShopDetails } from "#contracts/settings/stored"
import { renderHtml } from "#platform/rules/render-html"
import { DocumentPage } from "./document-page"
import { SHEET_STYLES } from "./styles"

const PICTURE_PX = 56
const COLD_PLACES = Object.entries({ chilled: "fridge", frozen: "freezer" })
const ID_CHECK_NOTICE =
  "This parcel has age-restricted goods, and may be handed only to someone aged 18 or over."

/** A slip is for the parcel that is packed, or else for all that is left to send, or else for all that went. */
function unitsOf({ lines }: ManagedOrder, picking: boolean): (line: ManagedLine) => number {
  if (picking) return ({ toSend, packed }) => toSend - packed
  const stage = (["packed", "toSend"] as const).find((name) => lines.some((line) => line[name] > 0))
  return (line) => line[stage ?? "sent"]
}

function Row({
  line,
  units,
  picking,
}: {
  line: ManagedLine
  units: number
  picking: boolean
}): ReactElement {
  const { picture, name, nativeName, sku, ageRestricted, quantity, missing, sent } = line
  const { brand, size } = besideName(line)
  return (
    <tr>
      <th scope="row">
        <div className="item">
          <img src={pictureUrl(picture, 160)} alt="" width={PICTURE_PX} height={PICTURE_PX} />
          <div>
            <strong>{name}</strong>
            {ageRestricted && <strong className="age">18+</strong>}
            {isCold(line) && (
              <strong className="cold">{TEMPERATURE_NAMES[line.temperature]}</strong>
            )}
            {nativeName && <p lang={line.nativeLanguage ?? undefined}>{nativeName}</p>}
            <small>{[brand, size, picking && sku].filter(Boolean).join(" · ")}</small>
            {picking &&
              units > 0 &&
              line.batches.map((batch) => (
                <p key={batch}>
                  <strong>{batch}</strong>
                </p>
              ))}
            {missing > 0 && <small>{`${missing} of ${quantity} unavailable, at no charge`}</small>}
            {line.toSend > units && (
              <small>{`${line.toSend - units} ${picking ? "packed already" : "to follow"}`}</small>
            )}
            {sent > 0 && (picking || line.toSend > 0 || units === 0) && (
              <small>{`${sent} of ${quantity} sent in an earlier parcel`}</small>
            )}
          </div>
        </div>
      </th>
      {!picking && <td>{quantity}</td>}
      <td>
        <strong className="units">{units}</strong>
      </td>
      {picking && <td>{units > 0 && <span className="tick" />}</td>}
    </tr>
  )
}

/** `lines` are those of this parcel. */
function ColdNotice({ lines, picking }: { lines: ManagedLine[]; picking: boolean }): ReactNode {
  const kinds = COLD_PLACES.filter(([kind]) =>
    lines.some(({ temperature }) => temperature === kind),
  )
  if (kinds.length === 0) return null
  const places = kinds.map(([kind, place]) => `the ${kind} goods in the ${place}`).join(" and ")
  return (
    <p className="alert keep-cold">
      <strong>Keep cold.</strong>{" "}
      {picking
        ? `Pick the ${kinds.map(([kind]) => kind).join(" and ")} lines last, and keep them cold until they leave.`
        : `Please put ${places} straight away.`}
    </p>
  )
}

function Particulars({
  number,
  placedAt,
  deliveryName,
  items,
}: ManagedOrder & { items: number }): ReactElement {
  const particulars = {
    "Order number": number,
    Ordered: formatDate(placedAt, "prose"),
    Delivery: deliveryName,
    Items: items,
  }
  return (
    <dl>
      {Object.entries(particulars).map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

function Party({
  role,
  name,
  company,
  address,
}: Record<"role" | "name" | "address", string> & { company?: string }): ReactElement {
  return (
    <section>
      <h2>{role}</h2>
      <p>
        <strong>{name}</strong>
      </p>
      {company && <p>{company}</p>}
      <p>{address}</p>
    </section>
  )
}

/** The pick list is for staff. The packing slip goes in the parcel. Neither shows a price. */
export function renderSheet(sheet: Sheet, order: ManagedOrder, shop: ShopDetails): string {
  const picking = sheet === "pick-list"
  const units = unitsOf(order, picking)
  const items = sum(order.lines.map(units))
  const headings = picking ? ["Item", "Pick", "Done"] : ["Item", "Ordered", "Sent"]
  return renderHtml(
    <DocumentPage
      shopName={shop.name}
      name={SHEET_NAMES[sheet]}
      number={order.number}
      extraStyles={SHEET_STYLES}
    >
      {order.seeded && (
        <p className="demo">
          <strong>Demo order.</strong> There is nothing to send.
        </p>
      )}
      {order.hold && (
        <p className="alert">
          <strong>Do not send this order.</strong> {order.hold}
        </p>
      )}
      {picking && items === 0 && (
        <p className="alert">
          <strong>Nothing to pick.</strong>
          {order.flags.includes("Rebooked") &&
            " The van brought it back: check its bags against the packing slip."}
        </p>
      )}
      {order.idCheck && (
        <p className="alert">
          <strong>ID check needed.</strong>{" "}
          {picking ? ID_CHECK_WARNINGS[order.kind] : ID_CHECK_NOTICE}
        </p>
      )}
      <ColdNotice lines={order.lines.filter((line) => units(line) > 0)} picking={picking} />
      {picking && order.coldWait && (
        <p className="alert">
          <strong>Do not send it today.</strong> {order.coldWait}
        </p>
      )}
      <Particulars {...order} items={items} />
      <div className="parties">
        <Party
          role={order.kind === "collection" ? "To be collected by" : "Deliver to"}
          {...order.recipient}
        />
        {!picking && <Party role="From" name={shop.name} address={shop.address} />}
        {order.slot && (
          <section>
            <h2>Slot</h2>
            <p>
              <strong>{formatSlot(order.slot)}</strong>
            </p>
          </section>
        )}
        {order.note && (
          <section>
            <h2>Delivery note</h2>
            <p>{order.note}</p>
          </section>
        )}
      </div>
      <table aria-label="Goods">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(picking && items === 0 ? [] : order.lines).map((line) => (
            <Row key={line.packId} line={line} units={units(line)} picking={picking} />
          ))}
        </tbody>
      </table>
      <footer>
        {picking
          ? "If anything is short, refund it on the order before printing the packing slip."
          : "Thank you for your order. If anything is missing or damaged, contact us with your order number."}
      </footer>
    </DocumentPage>,
  )
}
