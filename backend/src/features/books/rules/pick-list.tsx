import type { ReactElement, ReactNode } from "react"
import { isCold, TEMPERATURES } from "#contracts/catalogue/temperature"
import { sum } from "#contracts/common/pence"
import {
  ID_CHECK_WARNINGS,
  type ManagedLine,
  type ManagedOrder,
} from "#contracts/orders/managed-order"
import { Alert, GoodsTable, ItemCell, KeepCold, Particulars, Parties, Stops } from "./sheet-parts"

const unitsOf = ({ toSend, packed }: ManagedLine): number => toSend - packed

function Row({ line }: { line: ManagedLine }): ReactElement {
  const { quantity, missing, sent, packed } = line
  const units = unitsOf(line)
  return (
    <tr>
      <ItemCell line={line} code={line.sku}>
        {units > 0 &&
          line.batches.map((batch) => (
            <p key={batch}>
              <strong>{batch}</strong>
            </p>
          ))}
        {missing > 0 && <small>{`${missing} of ${quantity} unavailable, at no charge`}</small>}
        {packed > 0 && <small>{`${packed} packed already`}</small>}
        {sent > 0 && <small>{`${sent} of ${quantity} sent in an earlier parcel`}</small>}
      </ItemCell>
      <td>
        <strong className="units">{units}</strong>
      </td>
      <td>{units > 0 && <span className="tick" />}</td>
    </tr>
  )
}

function ColdNotice({ lines }: { lines: ManagedLine[] }): ReactNode {
  const cold = lines.filter((line) => isCold(line) && unitsOf(line) > 0)
  const kinds = TEMPERATURES.filter((kind) => cold.some(({ temperature }) => temperature === kind))
  return (
    kinds.length > 0 && (
      <KeepCold>{`Pick the ${kinds.join(" and ")} lines last, and keep them cold until they leave.`}</KeepCold>
    )
  )
}

/** It is for staff, and shows no price. */
export function PickList({ order }: { order: ManagedOrder }): ReactElement {
  const items = sum(order.lines.map(unitsOf))
  return (
    <>
      <Stops {...order} />
      {items === 0 && (
        <Alert title="Nothing to pick.">
          {order.flags.includes("Rebooked") &&
            "The van brought it back: check its bags against the packing slip."}
        </Alert>
      )}
      {order.idCheck && <Alert title="ID check needed.">{ID_CHECK_WARNINGS[order.kind]}</Alert>}
      <ColdNotice lines={order.lines} />
      {order.coldWait && <Alert title="Do not send it today.">{order.coldWait}</Alert>}
      <Particulars {...order} items={items} />
      <Parties order={order} />
      <GoodsTable headings={["Item", "Pick", "Done"]}>
        <tbody>
          {(items === 0 ? [] : order.lines).map((line) => (
            <Row key={line.packId} line={line} />
          ))}
        </tbody>
      </GoodsTable>
      <footer>
        If anything is short, refund it on the order before printing the packing slip.
      </footer>
    </>
  )
}
