import { Select } from "@medusajs/ui"
import type { ReactElement, Ref } from "react"
import { formatSlot, type SlotChoice } from "#contracts/delivery/slot"
import { Field } from "../../components/field"

interface SlotPickerProps<Choice> {
  label: string
  slots: Choice[]
  /** Shown after a slot that can be had. */
  noteOn: (slot: Choice) => string | null
  value: string | null
  error?: string
  focusRef?: Ref<HTMLButtonElement>
  onChange: (slotId: string) => void
}

export function SlotPicker<Choice extends SlotChoice>({
  slots,
  noteOn,
  value,
  focusRef,
  onChange,
  ...field
}: SlotPickerProps<Choice>): ReactElement {
  const chosen = slots.find(({ id, unavailable }) => id === value && !unavailable)
  return (
    <Field {...field}>
      {(aria) => (
        <Select value={chosen?.id ?? ""} onValueChange={(id) => id && onChange(id)}>
          <Select.Trigger {...aria} ref={focusRef} className="text-left [&>span]:truncate">
            <Select.Value placeholder="Choose a time" />
          </Select.Trigger>
          <Select.Content className="max-w-[calc(100vw-3rem)]">
            {slots.map((slot) => (
              <Select.Item key={slot.id} value={slot.id} disabled={slot.unavailable !== null}>
                {[formatSlot(slot), slot.unavailable ?? noteOn(slot)].filter(Boolean).join(": ")}
              </Select.Item>
            ))}
          </Select.Content>
        </Select>
      )}
    </Field>
  )
}
