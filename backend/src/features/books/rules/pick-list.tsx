import type { ReactElement, ReactNode } from "react"
import { variantOf } from "#contracts/catalogue/pack-id"
import { isCold, TEMPERATURE_NAMES, TEMPERATURES } from "#contracts/catalogue/temperature"
import { formatGrams } from "#contracts/catalogue/weighed"
import { sum } from "#contracts/common/pence"
import {
  ID_CHECK_WARNINGS,
  type ManagedLine,
  type ManagedOrder,
} from "#contracts/orders/managed-order"
import { inShelfOrder } from "#contracts/picking/rules"
import { Alert, GoodsTable, ItemCell, KeepCold, Particulars, Parties, Stops } from "./sheet-parts"

const HEADINGS = ["Shelf", "Pick", "Done"]

export interface PickListProps {
  order: ManagedOrder
  /** Those that are to be picked with it. */
  additions: ManagedOrder[]
  /** By variant. */
  shelves: Map<string, string>
}

interface ListedLine extends ManagedLine {
  units: number
  shelf: string
  /** The number of the addition that it is on. */
  addedIn: string | null
}

function linesOf({ order, additions, shelves }: PickListProps): ListedLine[] {
  return inShelfOrder(
    [order, ...additions].flatMap(({ id, number, lines }) =>
      lines.map((line) => ({
        ...line,
        units: line.toSend - line.packed,
        shelf: shelves.get(variantOf(line.packId)) ?? "",
        addedIn: id === order.id ? null : number,
      })),
    ),
  )
}

function Row({ line }: { line: ListedLine }): ReactElement {
  const { quantity, short, sent, packed, units, weighed } = line
  return (
    <tr>
      <ItemCell line={line} code={line.sku}>
        {units > 0 &&
          line.batches.map((batch) => (
            <p key={batch}>
              <strong>{batch}</strong>
            </p>
          ))}
        {units > 0 && weighed && (
          <p className="weight">
            {`Aim for ${formatGrams(units * weighed.stepGrams)}. Weight:`}{" "}
            <span className="blank" /> g
          </p>
        )}
        {units > 0 && line.substitutable && <p className="allowed">Substitute allowed</p>}
        {line.addedIn && <small>{`Added in order ${line.addedIn}`}</small>}
        {short > 0 && <small>{`${short} of ${quantity} unavailable, at no charge`}</small>}
        {packed > 0 && <small>{`${packed} packed already`}</small>}
        {sent > 0 && <small>{`${sent} of ${quantity} sent in an earlier parcel`}</small>}
      </ItemCell>
      <td className="shelf">{line.shelf}</td>
      <td>
        <strong className="units">{units}</strong>
      </td>
      <td>{units > 0 && <span className="tick" />}</td>
    </tr>
  )
}

function Zones({ lines }: { lines: ListedLine[] }): ReactElement[] {
  const zones = TEMPERATURES.filter((zone) => lines.some(({ temperature }) => temperature === zone))
  return zones.map((zone) => (
    <tbody key={zone}>
      {lines.some(isCold) && (
        <tr className="zone">
          <th scope="rowgroup" colSpan={1 + HEADINGS.length}>
            {TEMPERATURE_NAMES[zone]}
          </th>
        </tr>
      )}
      {lines
        .filter(({ temperature }) => temperature === zone)
        .map((line) => (
          <Row key={line.id} line={line} />
        ))}
    </tbody>
  ))
}

function ColdNotice({ lines }: { lines: ListedLine[] }): ReactNode {
  const kinds = [...new Set(lines.filter(isCold).map(({ temperature }) => temperature))]
  return (
    kinds.length > 0 && (
      <KeepCold>{`Pick the ${kinds.join(" and ")} lines last, and keep them cold until they leave.`}</KeepCold>
    )
  )
}

function CompanyNotices({ order: { joint, picking }, additions }: PickListProps): ReactElement {
  return (
    <>
      {picking?.tote && (
        <Alert title="It is being picked.">{`${picking.by} has it in tote ${picking.tote}.`}</Alert>
      )}
      {joint.first && joint.isJoined && (
        <Alert title="An addition.">{`Pack it with order ${joint.first.number}.`}</Alert>
      )}
      {additions.length > 0 && (
        <Alert title="Added to.">
          {`This list includes ${additions.map(({ number }) => `order ${number}`).join(" and ")}. Pack them together.`}
        </Alert>
      )}
    </>
  )
}

function adviceFor(lines: ListedLine[]): string {
  const maySwap = lines.some(({ substitutable }) => substitutable)
  return [
    maySwap ? "Swap only a line that says Substitute allowed." : "No substitutes are allowed.",
    (maySwap || lines.some(({ weighed }) => weighed)) &&
      "Enter any weight or substitute under Picking.",
    "If anything is short, refund it on the order before printing the packing slip.",
  ]
    .filter(Boolean)
    .join(" ")
}

/** It is for staff, and shows no price. */
export function PickList(props: PickListProps): ReactElement {
  const { order } = props
  const lines = linesOf(props)
  const wanted = lines.filter(({ units }) => units > 0)
  return (
    <div className="pick-list">
      <Stops {...order} />
      {wanted.length === 0 && (
        <Alert title="Nothing to pick.">
          {order.flags.includes("Rebooked") &&
            "The van brought it back: check its bags against the packing slip."}
        </Alert>
      )}
      <CompanyNotices {...props} />
      {order.idCheck && <Alert title="ID check needed.">{ID_CHECK_WARNINGS[order.kind]}</Alert>}
      <ColdNotice lines={wanted} />
      {order.coldWait && <Alert title="Do not send it today.">{order.coldWait}</Alert>}
      <Particulars {...order} items={sum(wanted.map(({ units }) => units))} />
      <Parties order={order} />
      {wanted.length > 0 && (
        <>
          {/* The headings are repeated on a second page, which may come apart from the first. */}
          <GoodsTable headings={[`Items of ${order.number}`, ...HEADINGS]}>
            <Zones lines={lines} />
          </GoodsTable>
          <footer>{adviceFor(wanted)}</footer>
        </>
      )}
    </div>
  )
}
