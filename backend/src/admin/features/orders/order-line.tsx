import { Badge, Button, Hint, Input, Text, toast } from "@medusajs/ui"
import { type FormEvent, type ReactElement, useState } from "react"
import { formatPence, paidForUnits } from "#contracts/common/money"
import { pictureUrl } from "#contracts/common/pictures"
import type { ManagedLine, ManagedOrder, ShortPick } from "#contracts/orders/managed-order"
import { request } from "../../lib/request"
import { Field } from "../../components/field"
import { useOrderChange } from "./use-order"

interface LineProps {
  order: ManagedOrder
  line: ManagedLine
}

function ShortPickForm({ order, line, close }: LineProps & { close: () => void }): ReactElement {
  const [typed, setTyped] = useState("1")
  const [missingBefore] = useState(line.missing)
  const { mutate, isPending, error } = useOrderChange((input: ShortPick) =>
    request("POST /admin/shop-orders/:id/short-picks", { id: order.id, input }),
  )
  const quantity = Number(typed)
  const left = line.quantity - line.missing
  const possible = Number.isInteger(quantity) && quantity >= 1 && quantity <= left
  const pence = possible ? Math.min(paidForUnits(line, quantity), order.refundablePence) : 0

  function submit(event: FormEvent): void {
    event.preventDefault()
    const onSuccess = (): void => {
      toast.success(pence > 0 ? `${formatPence(pence)} refunded` : "Marked as missing")
      close()
    }
    mutate({ packId: line.packId, quantity, missingBefore }, { onSuccess })
  }

  return (
    <form
      noValidate
      onSubmit={submit}
      className="bg-ui-bg-subtle flex w-full flex-wrap items-end gap-3 rounded-lg p-3"
    >
      <Field label={`Units missing (up to ${left})`} className="mr-auto w-full sm:w-44">
        {(aria) => (
          <Input
            {...aria}

            size="small"
            type="number"
            min={1}
            max={left}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </Field>
      <Button type="button" size="small" variant="secondary" onClick={close}>
        Cancel
      </Button>
      <Button type="submit" size="small" variant="danger" isLoading={isPending}>
        {pence > 0 ? `Refund ${formatPence(pence)}` : "Mark as missing"}
      </Button>
      {error && (
        <Hint variant="error" role="alert" className="w-full">
          {error.message}
        </Hint>
      )}
    </form>
  )
}

export function OrderLine({ order, line }: LineProps): ReactElement {
  const [refunding, setRefunding] = useState(false)
  const { name, nativeName, size, quantity, missing } = line
  const refundable = !order.seeded && order.status !== "Cancelled" && missing < quantity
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
          {line.ageRestricted && (
            <Badge size="2xsmall" color="red">
              18+
            </Badge>
          )}
        </Text>
        <Text size="small" className="text-ui-fg-subtle">
          {[nativeName, size, formatPence(line.paidPence)].filter(Boolean).join(" · ")}
        </Text>
        {missing > 0 && (
          <Badge size="2xsmall" color="purple">
            {missing} missing
          </Badge>
        )}
      </div>
      {refundable && !refunding && (
        <Button
          size="small"
          variant="secondary"
          aria-label={`Refund missing ${name}`}
          onClick={() => setRefunding(true)}
        >
          Refund missing
        </Button>
      )}
      {refunding && <ShortPickForm order={order} line={line} close={() => setRefunding(false)} />}
    </li>
  )
}
