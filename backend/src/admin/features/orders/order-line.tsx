import { Badge, Button, Text, toast } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { fullName, underName } from "#contracts/catalogue/naming"
import { roughly } from "#contracts/catalogue/weighed"
import { formatPence, worthOfUnits } from "#contracts/common/money"
import { describeWeighing, describeWeight } from "#contracts/orders/changes"
import { describePoints } from "#contracts/orders/order"
import { pictureUrl } from "#contracts/common/pictures"
import type { ShortPick } from "#contracts/orders/inputs"
import type { ManagedLine, ManagedOrder } from "#contracts/orders/managed-order"
import { request } from "../../lib/request"
import { readWholeNumber } from "../../lib/whole-number"
import { TemperatureBadge } from "../catalogue/temperature-badge"
import { InlineForm } from "./inline-form"
import { NumberRow } from "./number-row"
import { tellOfCredit, useOrderChange } from "./use-order"

interface LineProps {
  order: ManagedOrder
  line: ManagedLine
}

function ShortPickForm({ close, ...now }: LineProps & { close: () => void }): ReactElement {
  const [typed, setTyped] = useState("1")
  const [{ order, line }] = useState(now)
  const quantity = readWholeNumber(typed)
  const pence = quantity >= 1 && quantity <= line.missable ? worthOfUnits(line.left, quantity) : 0
  const change = useOrderChange(
    (input: ShortPick, key) =>
      request("POST /admin/shop-orders/:id/short-picks", {
        id: order.id,
        input: { ...input, key },
      }),
    (after) => {
      if (pence > 0) tellOfCredit(order, after)
      else toast.success("Marked as missing")
      close()
    },
  )
  return (
    <InlineForm
      name={`Missing ${fullName(line)}`}
      danger
      submitLabel={
        pence > 0
          ? `${order.money.paidBy ? "Refund" : "Credit"} ${formatPence(pence)}`
          : "Mark as missing"
      }
      change={change}
      onSubmit={() => change.mutate({ packId: line.packId, quantity, missingBefore: line.missing })}
      onClose={close}
    >
      <NumberRow
        label="Units missing"
        detail={`Up to ${line.missable}`}
        value={typed}
        onChange={setTyped}
      />
    </InlineForm>
  )
}

function Marks({ order, line }: LineProps): ReactElement {
  const { short, swapped, takenOut, returned, sent, toSend, paidPence, left } = line
  const isPartSent = order.flags.includes("Part sent")
  const marks = [
    isPartSent && sent > 0 && `${sent} sent`,
    isPartSent && toSend > 0 && `${toSend} to send`,
    swapped > 0 && `${swapped} swapped`,
    takenOut > 0 && `${takenOut} turned down`,
    short > 0 && `${short} missing`,
    returned > 0 && `${returned} in a return`,
    left.pence < paidPence && `${formatPence(paidPence - left.pence)} credited`,
  ].filter((mark) => mark !== false)
  return (
    <div className="mt-1 flex flex-wrap gap-1 empty:hidden">
      {marks.map((mark) => (
        <Badge
          key={mark}
          size="2xsmall"
          color={mark.endsWith("to send") ? "orange" : mark.endsWith("sent") ? "blue" : "purple"}
        >
          {mark}
        </Badge>
      ))}
    </div>
  )
}

/** What its picker needs to know of it, or found. */
function pickingNotesOf(line: ManagedLine): string[] {
  const { weighed, weighedGrams, substitute, substitutable, toSend, packed } = line
  const unweighed =
    weighed && toSend > 0 && `To be weighed at ${formatPence(weighed.perKgPence)}/kg`
  return [
    substitute?.inPlaceOf,
    substitute?.allergens,
    substitute ? describeWeight(weighedGrams) : describeWeighing(line, weighedGrams) || unweighed,
    substitutable && toSend > packed && "Substitute allowed",
  ].flatMap((note) => note || [])
}

export function OrderLine({ order, line }: LineProps): ReactElement {
  const [refunding, setRefunding] = useState(false)
  const { name, quantity } = line
  const points = Math.round(line.pointsSpent)
  const paid = formatPence(line.paidPence) + (points > 0 ? ` and ${describePoints(points)}` : "")
  const verb = order.money.owingPence > 0 ? "Credit" : "Refund"
  const refundable =
    !order.seeded &&
    order.status !== "Cancelled" &&
    line.missable > 0 &&
    line.left.units + line.toSend > 0
  return (
    <li className="flex flex-wrap items-center gap-3 px-6 py-3">
      <img
        src={pictureUrl(line.picture, 96)}
        alt=""
        className="size-10 rounded-md border object-contain"
      />
      <div className="flex-1 basis-40 [overflow-wrap:anywhere]">
        <Text size="small" weight="plus">
          {quantity} × {name}{" "}
          {line.substitute && (
            <Badge size="2xsmall" color="orange">
              Substitute
            </Badge>
          )}{" "}
          {line.ageRestricted && (
            <Badge size="2xsmall" color="red">
              18+
            </Badge>
          )}{" "}
          <TemperatureBadge temperature={line.temperature} isTemperatureSet />
        </Text>
        <Text size="small" className="text-ui-fg-subtle">
          {underName({ ...line, size: roughly(line.size, line.weighed) }, paid)}
        </Text>
        {[...pickingNotesOf(line), ...line.batches].map((note) => (
          <Text key={note} size="small" className="text-ui-fg-subtle">
            {note}
          </Text>
        ))}
        <Marks order={order} line={line} />
      </div>
      {refundable && !refunding && (
        <Button
          size="small"
          variant="secondary"
          aria-label={`${verb} missing ${fullName(line)}`}
          onClick={() => setRefunding(true)}
        >
          {verb} missing
        </Button>
      )}
      {refunding && <ShortPickForm order={order} line={line} close={() => setRefunding(false)} />}
    </li>
  )
}
