import type { ReactElement, ReactNode } from "react"
import { sum } from "#contracts/common/pence"
import { describeWeight } from "#contracts/orders/changes"
import type { ManagedLine, ManagedOrder } from "#contracts/orders/managed-order"
import type { ShopDetails } from "#contracts/settings/stored"
import {
  Alert,
  GoodsTable,
  ItemCell,
  KeepCold,
  Particulars,
  Parties,
  Party,
  Stops,
} from "./sheet-parts"

const COLD_PLACES = Object.entries({ chilled: "fridge", frozen: "freezer" })
const ID_CHECK_NOTICE =
  "This parcel has age-restricted goods, and may be handed only to someone aged 18 or over."

/** A slip is for the parcel that is packed, or else for all that is left to send, or else for all that went. */
function unitsOf({ lines }: ManagedOrder): (line: ManagedLine) => number {
  const stage = (["packed", "toSend"] as const).find((name) => lines.some((line) => line[name] > 0))
  return (line) => line[stage ?? "sent"]
}

function Row({ line, units }: { line: ManagedLine; units: number }): ReactElement {
  const { quantity, short, swapped, takenOut, substitute, weighedGrams, sent, toSend } = line
  return (
    <tr>
      <ItemCell line={line}>
        {substitute && (
          <>
            <p>
              <strong className="substitute">Substitute</strong> {substitute.inPlaceOf}
            </p>
            <p>
              <strong>{substitute.allergens}</strong>
            </p>
          </>
        )}
        {weighedGrams !== null && <p>{describeWeight(weighedGrams)}</p>}
        {swapped > 0 && (
          <small>{`${swapped} of ${quantity} swapped for the substitute below`}</small>
        )}
        {takenOut > 0 && <small>{`${takenOut} turned down, at no charge`}</small>}
        {short > 0 && <small>{`${short} of ${quantity} unavailable, at no charge`}</small>}
        {toSend > units && <small>{`${toSend - units} to follow`}</small>}
        {sent > 0 && (toSend > 0 || units === 0) && (
          <small>{`${sent} of ${quantity} sent in an earlier parcel`}</small>
        )}
      </ItemCell>
      <td>{substitute ? "–" : quantity}</td>
      <td>
        <strong className="units">{units}</strong>
      </td>
    </tr>
  )
}

/** `lines` are those of this parcel. */
function ColdNotice({ lines }: { lines: ManagedLine[] }): ReactNode {
  const places = COLD_PLACES.filter(([kind]) =>
    lines.some(({ temperature }) => temperature === kind),
  ).map(([kind, place]) => `the ${kind} goods in the ${place}`)
  return (
    places.length > 0 && <KeepCold>{`Please put ${places.join(" and ")} straight away.`}</KeepCold>
  )
}

function SubstitutesNotice({ lines }: { lines: ManagedLine[] }): ReactNode {
  const { length } = lines.filter(({ substitute }) => substitute)
  const [title, them] = length > 1 ? [`${length} substitutes.`, "them"] : ["1 substitute.", "it"]
  return (
    length > 0 && (
      <Alert title={title}>
        {`Please check the allergens below, and on the pack. If you do not want ${them}, turn ${them} down on your order's page.`}
      </Alert>
    )
  )
}

/** It goes in the parcel, and shows no price. */
export function PackingSlip({
  order,
  shop,
}: {
  order: ManagedOrder
  shop: ShopDetails
}): ReactElement {
  const units = unitsOf(order)
  const inside = order.lines.filter((line) => units(line) > 0)
  return (
    <>
      <Stops {...order} />
      {order.idCheck && <Alert title="ID check needed.">{ID_CHECK_NOTICE}</Alert>}
      <SubstitutesNotice lines={inside} />
      <ColdNotice lines={inside} />
      <Particulars {...order} items={sum(order.lines.map(units))} />
      <Parties order={order}>
        <Party role="From" name={shop.name} address={shop.address} />
      </Parties>
      <GoodsTable headings={["Item", "Ordered", "Sent"]}>
        <tbody>
          {order.lines.map((line) => (
            <Row key={line.packId} line={line} units={units(line)} />
          ))}
        </tbody>
      </GoodsTable>
      <footer>
        Thank you for your order. If anything is missing or damaged, report it on your order&apos;s
        page, which our e-mails link to, or contact us with your order number.
      </footer>
    </>
  )
}
