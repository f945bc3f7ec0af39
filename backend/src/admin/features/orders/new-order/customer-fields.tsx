import { Alert, Button, Text, toast } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type UseFormReturn, useWatch } from "react-hook-form"
import {
  type CheckoutDetails,
  type DetailField,
  FIELD_LIMITS,
  needsRomanName,
} from "#contracts/checkout/details"
import type { StaffQuote } from "#contracts/orders/managed-order"
import { FieldGroup, TextField } from "../../../components/field"
import { request } from "../../../lib/request"
import { sdk } from "../../../lib/sdk"
import { Finder } from "./finder"
import { deliveryOf, type OrderValues } from "./form-values"

const MATCHES = 6

const FIELDS: [DetailField, string, optional?: true][] = [
  ["firstName", "First name"],
  ["lastName", "Last name"],
  ["company", "Company", true],
  ["phone", "Phone", true],
  ["address", "Address"],
  ["address2", "Flat or building", true],
  ["city", "City"],
  ["postcode", "Postcode"],
]

export function CustomerFields({
  form,
  quote,
}: {
  form: UseFormReturn<OrderValues>
  quote?: StaffQuote
}): ReactElement {
  const { control } = form
  const [customerId, payment, email, firstName, lastName] = useWatch({
    control,
    name: ["customerId", "payment", "email", "firstName", "lastName"],
  })
  const kind = deliveryOf(quote)?.kind

  function fillIn(details: Partial<CheckoutDetails>): void {
    for (const name of Object.keys(FIELD_LIMITS) as DetailField[])
      if (details[name] !== undefined) form.setValue(name, details[name], { shouldDirty: true })
  }
  async function choose(id: string): Promise<void> {
    const { details } = await request("POST /admin/order-quote", {
      input: { customerId: id, lines: [] },
    })
    fillIn(details)
    form.setValue("customerId", id)
  }

  return (
    <FieldGroup
      title="Customer"
      description="A customer whom you find gets their own prices, points and order history."
    >
      {customerId ? (
        <div className="col-span-full flex flex-wrap items-center gap-2">
          <Text size="small" className="mr-auto">
            This is priced for an existing customer.
          </Text>
          {(quote?.addresses.length ?? 0) > 1 &&
            quote?.addresses.map((saved) => (
              <Button
                key={saved.id}
                type="button"
                size="small"
                variant="secondary"
                onClick={() => fillIn(saved)}
              >
                {saved.address}, {saved.postcode}
              </Button>
            ))}
          <Button
            type="button"
            size="small"
            variant="secondary"
            onClick={() => form.setValue("customerId", null)}
          >
            Change customer
          </Button>
        </div>
      ) : (
        <Finder
          label="Find a customer"
          hint="By name, company, e-mail or phone. For someone new, just fill in the details."
          optional
          search={async (q) =>
            (await sdk.admin.customer.list({ q, limit: MATCHES, order: "-has_account" })).customers
          }
          show={({ first_name, last_name, company_name, email, has_account }) =>
            [
              [first_name, last_name].join(" ").trim(),
              company_name,
              email,
              has_account ? "account" : "guest",
            ]
              .filter(Boolean)
              .join(" · ")
          }
          onChoose={({ id }) => void choose(id).catch((error: Error) => toast.error(error.message))}
        />
      )}
      <TextField
        control={control}
        name="email"
        label="E-mail"
        type="email"
        className="col-span-full"
        optional={payment !== "link"}
        hint={
          quote && customerId && quote.details.email !== email
            ? `E-mails go to their account, ${quote.details.email}.`
            : undefined
        }
      />
      {!customerId && quote?.accountId && (
        <Alert variant="warning" className="col-span-full">
          <p className="mb-2">
            This address has an account, which may have its own prices and points.
          </p>
          <Button
            type="button"
            size="small"
            variant="secondary"
            onClick={() => form.setValue("customerId", quote.accountId)}
          >
            Use their account
          </Button>
        </Alert>
      )}
      {FIELDS.map(([name, label, optional]) => (
        <TextField
          key={name}
          {...{ control, name, label }}
          optional={optional && !(name === "phone" && kind === "van")}
          maxLength={FIELD_LIMITS[name]}
        />
      ))}
      {needsRomanName({ firstName, lastName }) && (kind ?? "courier") === "courier" && (
        <TextField
          control={control}
          name="romanName"
          label="Name in Roman letters"
          maxLength={FIELD_LIMITS.romanName}
          hint="For the courier's label, such as Wang Xiaoming."
        />
      )}
      {quote?.lines.some(({ ageRestricted }) => ageRestricted) && (
        <TextField
          control={control}
          name="dateOfBirth"
          label="Date of birth"
          type="date"
          hint="The order has something for over-18s only. The date is not kept."
        />
      )}
    </FieldGroup>
  )
}
