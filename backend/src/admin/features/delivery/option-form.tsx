import { Button, Heading, Hint, toast } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { useForm, useFormState, useWatch } from "react-hook-form"
import type { DeliveryRow } from "#contracts/delivery/option"
import type { SentTo } from "#contracts/routes"
import { CheckField } from "../../components/check-field"
import { Clashes } from "../../components/clashes"
import { TextField } from "../../components/field"
import { readPounds } from "../../lib/pounds"
import { type AdminRoute, request } from "../../lib/request"
import { useSave } from "../../lib/use-save"

/** Named as the route names them, so that its messages land at their fields. */
type Typed = Record<"name" | "time" | "costPence" | "freeFromPence", string> & {
  active: boolean
  /** Null until the box is touched, while it follows the name. */
  collection: boolean | null
}

function toTyped(option?: DeliveryRow): Typed {
  const pounds = (pence: number | null = null): string =>
    pence === null ? "" : (pence / 100).toFixed(2)
  return {
    name: option?.name ?? "",
    time: option?.time ?? "",
    costPence: pounds(option?.costPence),
    freeFromPence: pounds(option?.freeFromPence),
    active: option?.active ?? true,
    collection: option ? option.kind === "collection" : null,
  }
}

/** Anything but an amount goes as typed, for the route to refuse. */
function toAmount(typed: string): number | string | null {
  if (!typed.trim()) return null
  const pence = readPounds(typed)
  return Number.isNaN(pence) ? typed : pence
}

function isCollection({ collection, name = "" }: Partial<Typed>): boolean {
  return collection ?? /\bcollect|\bpick.?up/i.test(name)
}

function toBody(typed: Typed): SentTo<"POST /admin/delivery"> {
  return {
    ...typed,
    costPence: toAmount(typed.costPence),
    freeFromPence: toAmount(typed.freeFromPence),
    kind: isCollection(typed) ? "collection" : "courier",
  }
}

export function OptionForm({
  option,
  close,
}: {
  option?: DeliveryRow
  close: () => void
}): ReactElement {
  const form = useForm({ defaultValues: toTyped(option) })
  const { control } = form
  const typed = useWatch({ control })
  const { errors, isSubmitting } = useFormState({ control })
  const queryClient = useQueryClient()
  const title = option ? `Edit ${option.name}` : "New Delivery Option"

  const { submit, ...clashing } = useSave(form, async (values, origin) => {
    const input = { ...toBody(values), ...origin, base: toBody(origin.base) }
    await (option
      ? request("POST /admin/delivery/:id", { id: option.id, input })
      : request("POST /admin/delivery", { input }))
    await queryClient.invalidateQueries({ queryKey: ["GET /admin/delivery" satisfies AdminRoute] })
    toast.success(option ? "Delivery option updated" : "Delivery option added")
    close()
  })

  return (
    <form
      noValidate
      aria-label={title}
      className="bg-ui-bg-subtle text-ui-fg-base grid gap-4 p-6 md:grid-cols-2"
      onSubmit={submit}
    >
      <Heading level="h2" className="md:col-span-2">
        {title}
      </Heading>
      <TextField control={control} name="name" label="Name" />
      <TextField
        control={control}
        name="costPence"
        label="Cost (£)"
        inputMode="decimal"
        hint={
          option?.hasOtherPrices
            ? "A new cost or threshold replaces the further prices set under Locations & Shipping."
            : "Leave it empty for an option that can be chosen only from its threshold."
        }
      />
      <TextField
        control={control}
        name="freeFromPence"
        label="Free Shipping Threshold (£)"
        inputMode="decimal"
        placeholder="Leave empty if no free shipping"
        optional
      />
      <TextField
        control={control}
        name="time"
        label="Estimated Delivery (days)"
        placeholder="e.g. 1-2 or 3-5"
        optional
      />
      <CheckField
        label="Active"
        hint="Offered at the checkout."
        checked={Boolean(typed.active)}
        onChange={(active) => form.setValue("active", active)}
      />
      <CheckField
        label="Collected from the shop"
        hint="For Click & Collect. Shoppers are sent to the address in Shop details."
        checked={isCollection(typed)}
        onChange={(collection) => form.setValue("collection", collection)}
      />
      <div className="flex flex-wrap items-center justify-end gap-2 md:col-span-2">
        <Clashes {...clashing} />
        {errors.root && (
          <Hint variant="error" role="alert">
            {errors.root.message}
          </Hint>
        )}
        <Button type="button" size="small" variant="secondary" onClick={close}>
          Cancel
        </Button>
        <Button type="submit" size="small" isLoading={isSubmitting}>
          {option ? "Save" : "Add Option"}
        </Button>
      </div>
    </form>
  )
}
