import { Hint, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useForm, type UseFormRegisterReturn } from "react-hook-form"
import { type Temperature, TEMPERATURE_NAMES } from "#contracts/catalogue/temperature"
import { MISSED_REASONS } from "#contracts/orders/missed-delivery"
import { loadedAdditionIds, loadsOf, MAX_DRIVER_NOTE, type Stop } from "#contracts/van/run"
import { TextField } from "../../components/field"
import { request, RequestError } from "../../lib/request"
import { readWholeNumber } from "../../lib/whole-number"
import { ThumbForm } from "../goods-in/thumb-form"
import { patience, useRunCache } from "./use-run-cache"

const ID_UNTICKED = "Check their ID and tick the box first."

export interface StopFormProps {
  stop: Stop
  onClose: () => void
}

/** A refusal often means that a colleague has changed the order, so the run is then read again. */
function useSend(onClose: () => void): (sending: Promise<Stop>) => Promise<void> {
  const { show, refresh } = useRunCache()
  return async (sending) => {
    const stop = await sending.catch((error: unknown) => {
      refresh()
      throw error
    })
    await show([stop])
    onClose()
  }
}

interface BigChoiceProps extends UseFormRegisterReturn {
  type: "checkbox" | "radio"
  label: string
  value?: string
}

function bigChoice({ label, ...input }: BigChoiceProps): ReactElement {
  return (
    <label
      key={input.value ?? input.name}
      className="bg-ui-bg-field has-[:checked]:border-ui-border-interactive flex min-h-12 cursor-pointer items-center gap-x-3 rounded-md border px-3 py-2 text-base"
    >
      <input {...input} className="!h-5 w-5 shrink-0" />
      {label}
    </label>
  )
}

interface Handover {
  idChecked: boolean
  /** By the id of each substitute. */
  unwanted: Record<string, boolean>
}

export function DeliveredForm({ stop, onClose }: StopFormProps): ReactElement {
  const form = useForm<Handover>({ defaultValues: { idChecked: false, unwanted: {} } })
  const send = useSend(onClose)
  const { id, name, idCheck, substitutes } = stop
  async function save({ idChecked, unwanted }: Handover): Promise<void> {
    if (idCheck && !idChecked) throw new RequestError(ID_UNTICKED, { idChecked: ID_UNTICKED })
    const turnedDown = Object.keys(unwanted).filter((lineId) => unwanted[lineId])
    const input = { idChecked, turnedDown, packedWith: loadedAdditionIds(stop) }
    await send(request("POST /admin/van-stops/:id/deliver", { id, input, signal: patience() }))
  }
  return (
    <ThumbForm form={form} save={save} saveLabel="Yes, delivered" onCancel={onClose}>
      <Text size="large" weight="plus">
        Has every bag been handed over for {name}?
      </Text>
      {idCheck &&
        bigChoice({
          ...form.register("idChecked", { onChange: () => form.clearErrors() }),
          type: "checkbox",
          label: "I have checked that they are 18 or over",
        })}
      {substitutes.length > 0 && (
        <fieldset className="flex flex-col gap-y-2">
          <legend className="txt-medium-plus mb-2">
            Tick any substitute that they turned down, and bring it back
          </legend>
          {substitutes.map(({ id: lineId, goods }) =>
            bigChoice({ ...form.register(`unwanted.${lineId}`), type: "checkbox", label: goods }),
          )}
        </fieldset>
      )}
    </ThumbForm>
  )
}

export function MissedForm({ stop: { id }, onClose }: StopFormProps): ReactElement {
  const [form, send] = [useForm({ defaultValues: { reason: "", note: "" } }), useSend(onClose)]
  const reason = form.register("reason", { onChange: () => form.clearErrors() })
  return (
    <ThumbForm
      form={form}
      save={(input) =>
        send(request("POST /admin/van-stops/:id/bring-back", { id, input, signal: patience() }))
      }
      saveLabel="Save and tell them"
      onCancel={onClose}
    >
      <fieldset className="flex flex-col gap-y-2">
        <legend className="txt-large-plus mb-2">Why was it not delivered?</legend>
        {Object.entries(MISSED_REASONS).map(([value, { label }]) =>
          bigChoice({ ...reason, type: "radio", value, label }),
        )}
      </fieldset>
      <TextField
        control={form.control}
        name="note"
        label="Note for the shop"
        optional
        maxLength={MAX_DRIVER_NOTE}
        hint="The shopper is e-mailed the reason, but not this note. It is kept for good, so leave out personal details."
      />
    </ThumbForm>
  )
}

export function BagsForm({ stop, onClose }: StopFormProps): ReactElement {
  const counts = stop.loads.map(({ temperature, bags }) => [temperature, String(bags ?? "")])
  const form = useForm({ defaultValues: Object.fromEntries(counts) as Record<Temperature, string> })
  const send = useSend(onClose)
  const shown = loadsOf(stop)

  // Only what was changed, so that a colleague's count of the other bags stays.
  function save(typed: Record<Temperature, string>): Promise<void> {
    const changes = shown
      .filter(({ temperature: each }) => typed[each] !== form.formState.defaultValues?.[each])
      .map(({ temperature }) => {
        const text = typed[temperature].trim()
        const count = readWholeNumber(text)
        // NaN would be sent as null, which takes the count away.
        return [temperature, Number.isNaN(count) ? text || null : count] as const
      })
    const input = Object.fromEntries(changes)
    return send(
      request("POST /admin/van-stops/:id/count", { id: stop.id, input, signal: patience() }),
    )
  }

  return (
    <ThumbForm form={form} save={save} saveLabel="Save bags" onCancel={onClose}>
      <div className="grid grid-cols-3 gap-3">
        {shown.map(({ temperature }) => (
          <TextField
            key={temperature}
            control={form.control}
            name={temperature}
            label={`${TEMPERATURE_NAMES[temperature]} bags`}
            inputMode="numeric"
          />
        ))}
      </div>
      <Hint>Leave a box empty until those goods are packed.</Hint>
    </ThumbForm>
  )
}
