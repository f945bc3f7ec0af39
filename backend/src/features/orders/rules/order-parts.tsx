import type { ReactElement } from "react"
import type { CartLine } from "#contracts/cart/cart-line"
import { assembleAddress } from "#contracts/checkout/details"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import type { Breakdown } from "#contracts/common/breakdown"
import { type DayRange, formatDayRange } from "#contracts/common/dates"
import { EXPORT_NOTE, formatPence, summaryRows } from "#contracts/common/money"
import { pictureUrl } from "#contracts/common/pictures"
import { collectionPoint, type Tracking } from "#contracts/orders/order"
import type { ShopDetails } from "#contracts/settings/stored"
import { Heading, Link, Notice, Paragraph, Table } from "#features/mail"
import { COLOURS } from "#platform/rules/look"

const PICTURE_PX = 56
const AMOUNT = { paddingLeft: 12, textAlign: "right", whiteSpace: "nowrap" } as const

export function Lines({ lines, origin }: { lines: CartLine[]; origin: string }): ReactElement {
  const cell = { paddingTop: 10, paddingBottom: 10, borderBottom: `1px solid ${COLOURS.line}` }
  return (
    <Table style={{ margin: "0 0 12px", fontSize: 15, lineHeight: "21px" }}>
      {lines.map(({ picture, name, size, quantity, pricePence, totalPence }, index) => (
        <tr key={index}>
          <td width={PICTURE_PX + 12} style={cell}>
            <img
              src={origin + pictureUrl(picture, 160)}
              alt=""
              width={PICTURE_PX}
              style={{ display: "block", borderRadius: 8, backgroundColor: COLOURS.paper }}
            />
          </td>
          <td style={cell}>
            {name}
            <br />
            <span style={{ fontSize: 13, color: COLOURS.muted }}>
              {size && `${size} · `}
              {quantity} × {formatPence(pricePence)}
            </span>
          </td>
          <td data-text="amount" style={{ ...cell, ...AMOUNT }}>
            {formatPence(totalPence)}
          </td>
        </tr>
      ))}
    </Table>
  )
}

export function Summary({
  breakdown,
  total,
}: {
  breakdown: Breakdown
  total: string
}): ReactElement {
  const last = { paddingTop: 8, fontSize: 18, fontWeight: 700 }
  return (
    <>
      <Table style={{ margin: "0 0 16px", fontSize: 15, lineHeight: "28px" }}>
        {summaryRows(breakdown).map(({ label, pence }) => (
          <tr key={label}>
            <td>{label}</td>
            <td data-text="amount" style={AMOUNT}>
              {formatPence(pence)}
            </td>
          </tr>
        ))}
        <tr>
          <td style={last}>{total}</td>
          <td data-text="amount" style={{ ...last, ...AMOUNT }}>
            {formatPence(breakdown.totalPence)}
          </td>
        </tr>
      </Table>
      {breakdown.untaxed === "export" && <Paragraph>{EXPORT_NOTE}</Paragraph>}
    </>
  )
}

interface DeliveryProps {
  shop: ShopDetails
  snapshot: OrderSnapshot
  estimate: DayRange | null
}

export function Delivery({ shop, snapshot, estimate }: DeliveryProps): ReactElement {
  const { details, delivery, lines } = snapshot
  const { collection } = delivery
  const [who, ...where] = collection
    ? `Collect from ${collectionPoint(shop)}`.split("\n")
    : [`${details.firstName} ${details.lastName}`, assembleAddress(details)]
  return (
    <>
      <Heading>{collection ? "Collection" : "Delivery"}</Heading>
      <Paragraph>
        {estimate && (
          <>
            <strong>
              {collection ? "Expected to be ready" : "Estimated delivery"}:{" "}
              {formatDayRange(estimate, "weekday")}
            </strong>
            <br />
          </>
        )}
        {[delivery.name, delivery.time].filter(Boolean).join(" · ")}
      </Paragraph>
      <Paragraph>
        {who}
        <br />
        {where.join(", ")}
      </Paragraph>
      {lines.some(({ ageRestricted }) => ageRestricted) && (
        <Notice title={collection ? "ID check on collection" : "ID check at the door"}>
          This order has something for over-18s only. An adult must{" "}
          {collection ? "collect it" : "take it in"} and show photo ID.
        </Notice>
      )}
    </>
  )
}

/** Staff type the address, so anything but a web address is left out. */
export function TrackingNumber({ number, url }: Tracking): ReactElement {
  return (
    <Paragraph>
      Tracking number:{" "}
      <strong>
        {url && /^https?:\/\//i.test(url) ? <Link href={url}>{number}</Link> : number}
      </strong>
    </Paragraph>
  )
}
