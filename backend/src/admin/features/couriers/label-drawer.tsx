import { Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useForm } from "react-hook-form"
import { type CourierOrder, PACKAGE_SIZES } from "#contracts/couriers/labels"
import { formatKg } from "#contracts/delivery/plan"
import { ChoiceField } from "../../components/choice-field"
import { TextField } from "../../components/field"
import { FormDrawer } from "../../components/form-drawer"
import { request } from "../../lib/request"

type Label = CourierOrder["label"]

const SIZES = [
  { value: "", label: "By weight" },
  ...PACKAGE_SIZES.map((size) => ({
    value: size,
    label: size.replace(/^./, (first) => first.toUpperCase()),
  })),
]

function Parcels({ parcels }: CourierOrder): ReactElement {
  return (
    <ul
      aria-label="Parcels"
      className="bg-ui-bg-subtle flex flex-col gap-y-2 rounded-lg p-3 empty:hidden"
    >
      {parcels.map(({ reference, grams, size, contents }) => (
        <li key={reference}>
          <Text size="small" weight="plus">
            {reference}: {formatKg(grams)}, {size}
          </Text>
          {contents.map((line, index) => (
            <Text key={index} size="small" className="text-ui-fg-subtle">
              {line}
            </Text>
          ))}
        </li>
      ))}
    </ul>
  )
}

export function LabelDrawer({
  order,
  onClose,
}: {
  order: CourierOrder
  onClose: () => void
}): ReactElement {
  const form = useForm<Label>({ defaultValues: order.label })
  const { control } = form

  // Only what was touched is sent, so a form left open cannot undo a colleague's change.
  function send(values: Label): Promise<unknown> {
    const touched = Object.entries(values).filter(
      ([name, value]) => value !== order.label[name as keyof Label],
    )
    return request("POST /admin/couriers/orders/:id", {
      id: order.id,
      input: Object.fromEntries(touched),
    })
  }

  return (
    <FormDrawer
      title={`Label for order ${order.number}`}
      form={form}
      send={send}
      submitLabel="Save"
      successMessage="Label saved"
      onClose={onClose}
    >
      <Parcels {...order} />
      <TextField
        control={control}
        name="weights"
        label="Weight with packaging (kg)"
        optional={order.parcels.length > 0}
        hint="For several parcels, write 12.5 + 8. Left empty, it is worked out from the goods."
      />
      <ChoiceField control={control} name="size" label="Package size" choices={SIZES} />
      {order.needsRomanName && (
        <TextField
          control={control}
          name="romanName"
          label="Name in Roman letters"
          hint={`The order is for ${order.name}.`}
        />
      )}
      <TextField control={control} name="company" label="Company" optional />
      <TextField control={control} name="address" label="Address" />
      <TextField control={control} name="address2" label="Address line 2" optional />
      <TextField
        control={control}
        name="city"
        label="Town or city"
        hint={`The postcode is ${order.postcode}. Changes here correct the order's own address.`}
      />
    </FormDrawer>
  )
}
