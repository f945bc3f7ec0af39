import { Button, Hint, Text, toast } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { formatSlot, type Slot, slotIdOf } from "#contracts/delivery/slot"
import type { SlotMove } from "#contracts/orders/inputs"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { request } from "../../lib/request"
import { useReply } from "../../lib/use-reply"
import { useStrandedOrders } from "../delivery/use-stranded-orders"
import { InlineForm } from "./inline-form"
import { SlotPicker } from "./slot-picker"
import { useOrderChange } from "./use-order"

interface SlotProps {
  order: ManagedOrder
  slot: Slot
}

const NO_SLOTS =
  "There is no slot to move it to. Under Delivery, check that its option is switched on and has open slots."

function MoveForm({
  order: { id, email },
  slot,
  close,
}: SlotProps & { close: () => void }): ReactElement {
  const query = useReply("GET /admin/shop-orders/:id/slots", { id }, { retry: false, gcTime: 0 })
  const [slotId, setSlotId] = useState<string | null>(null)
  const [error, setError] = useState<string>()
  const slotBefore = slotIdOf(slot)
  const change = useOrderChange(
    (input: SlotMove, key) =>
      request("POST /admin/shop-orders/:id/slots", { id, input: { ...input, key } }),
    (after) => {
      toast.success(`It is booked for ${formatSlot(after.slot ?? slot)}`)
      close()
    },
  )
  const slots = query.data?.slots
  const notice = query.error?.message ?? (slots ? NO_SLOTS : "Loading slots…")
  return (
    <InlineForm
      name="Move to another slot"
      submitLabel="Move order"
      change={change}
      onSubmit={() => (slotId ? change.mutate({ slotId, slotBefore }) : setError("Choose a time"))}
      onClose={close}
    >
      {slots?.length ? (
        <>
          <SlotPicker
            label="New slot"
            slots={slots}
            noteOn={(choice) => (choice.id === slotBefore ? "Its slot now" : null)}
            value={slotId}
            error={slotId ? undefined : error}
            onChange={setSlotId}
          />
          <Hint>
            The price stays the same.{" "}
            {email
              ? "The customer is e-mailed."
              : "The customer gave no e-mail address, so tell them yourself."}
          </Hint>
        </>
      ) : (
        <Hint role="status">{notice}</Hint>
      )}
    </InlineForm>
  )
}

export function OrderSlot({ order, slot }: SlotProps): ReactElement {
  const [isMoving, setMoving] = useState(false)
  const stranded = useStrandedOrders().find(({ id }) => id === order.id)
  return (
    <div role="group" aria-label="Slot" className="flex flex-wrap items-center gap-3 px-6 py-4">
      <div className="flex-1 basis-40">
        <Text size="small" weight="plus">
          {order.kind === "collection" ? "Collection" : "Delivery"} slot
        </Text>
        <Text size="small" className="text-ui-fg-subtle">
          {formatSlot(slot)}
        </Text>
        {stranded && <Hint variant="error">{stranded.why} Move it to another slot.</Hint>}
      </div>
      {isMoving ? (
        <MoveForm order={order} slot={slot} close={() => setMoving(false)} />
      ) : (
        order.canMoveSlot && (
          <Button size="small" variant="secondary" onClick={() => setMoving(true)}>
            Move
          </Button>
        )
      )}
    </div>
  )
}
