import { Button, Heading, Hint, toast } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import { type ReactElement, useEffect, useRef } from "react"
import { useForm, useFormState, useWatch } from "react-hook-form"
import type { Origin } from "#contracts/common/edit"
import type { DeliveryRow } from "#contracts/delivery/option"
import { CheckField } from "../../components/check-field"
import { Clashes } from "../../components/clashes"
import { TextField } from "../../components/field"
import { request, RequestError } from "../../lib/request"
import { useSave } from "../../lib/use-save"
import { followTyping } from "./follow-typing"
import { MoreSettings } from "./more-settings"
import { summaryOf } from "./option-summary"
import { type OptionValues, readDays, toBody, toFormField, toOptionValues } from "./option-values"

const SHORT_FORM = ["name", "costPence", "freeFromPence", "time", "active"]
const NO_DAYS = "Choose at least one day for this slot, or remove it"

/** A refusal's fields come back as the form names them. */
async function send(
  values: OptionValues,
  origin: Origin<OptionValues>,
  id?: string,
): Promise<void> {
  const dayless = values.slots.findIndex(({ weekdays }) => weekdays.length === 0)
  if (values.kind !== "courier" && dayless >= 0)
    throw new RequestError(NO_DAYS, { [`slots.${dayless}.weekdays`]: NO_DAYS })
  const input = { ...origin, ...toBody(values, origin.base) }
  try {
    await (id
      ? request("POST /admin/delivery/:id", { id, input })
      : request("POST /admin/delivery", { input }))
  } catch (error) {
    const fields = error instanceof RequestError ? Object.entries(error.fields) : []
    if (!(error instanceof RequestError) || fields.length === 0) throw error
    const renamed = fields.map(([field, message]) => [toFormField(field, values), message] as const)
    throw new RequestError(error.message, Object.fromEntries(renamed), error.clashes)
  }
}

export function OptionForm({
  option,
  close,
}: {
  option?: DeliveryRow
  close: () => void
}): ReactElement {
  const form = useForm({ defaultValues: toOptionValues(option) })
  const { control } = form
  const typed = useWatch({ control }) as OptionValues
  const { errors, isSubmitting } = useFormState({ control })
  const queryClient = useQueryClient()
  const more = useRef<HTMLDetailsElement>(null)
  const title = option ? `Edit ${option.name}` : "New Delivery Option"
  const [isNew, zone] = [!option, option?.zone ?? null]

  useEffect(() => {
    const follow = followTyping(form.formState.defaultValues as OptionValues, isNew)
    return form.subscribe({
      formState: { values: true },
      callback: ({ values, name, type }) => {
        // Only the owner's own changes have a type.
        if (!name || type !== "change") return
        for (const [field, value] of Object.entries(follow(name, values)))
          form.setValue(field as keyof OptionValues, value)
      },
    })
  }, [form, isNew])

  const { submit, ...clashing } = useSave(form, async (values, origin) => {
    await send(values, origin, option?.id).catch((error: unknown) => {
      const fields = error instanceof RequestError ? Object.keys(error.fields) : []
      if (more.current && fields.some((field) => !SHORT_FORM.includes(field)))
        more.current.open = true
      throw error
    })
    await queryClient.invalidateQueries()
    toast.success(option ? "Delivery option updated" : "Delivery option added")
    close()
  })

  // The field at fault takes the focus, and can be screens away from the buttons that settle it.
  const footer = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (clashing.clashes.length > 0) footer.current?.scrollIntoView({ block: "nearest" })
  }, [clashing.clashes])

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
        checked={typed.active}
        onChange={(active) => form.setValue("active", active)}
      />
      <details ref={more} className="min-w-0 md:col-span-2">
        <summary className="txt-compact-small-plus cursor-pointer">
          More settings{" "}
          <span className="text-ui-fg-subtle ml-1 font-normal">
            {summaryOf({ ...typed, days: readDays(typed.days), zone })}
          </span>
        </summary>
        <MoreSettings form={form} zone={zone} />
      </details>
      <div ref={footer} className="flex flex-wrap items-center justify-end gap-2 md:col-span-2">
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
