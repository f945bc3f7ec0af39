import { Alert, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type UseFormReturn, useWatch } from "react-hook-form"
import { assembleAddress } from "#contracts/checkout/details"
import { describeArrival } from "#contracts/orders/additions"
import type { StaffQuote } from "#contracts/orders/managed-order"
import { FieldGroup, TextField } from "../../../components/field"
import type { OrderValues } from "./form-values"

/** In place of the customer's fields, which the first order has answered. */
export function AdditionFields({
  form: { control },
  quote,
}: {
  form: UseFormReturn<OrderValues>
  quote?: StaffQuote
}): ReactElement | null {
  const payment = useWatch({ control, name: "payment" })
  if (!quote?.addition) return null
  const { details, lines } = quote
  const { number, closed, delivery, lacksEmail } = quote.addition
  const facts = delivery && [
    [`${details.firstName} ${details.lastName}`, details.company].filter(Boolean).join(", "),
    delivery.kind !== "collection" && assembleAddress(details),
    !lacksEmail && details.email,
    describeArrival(delivery),
  ]
  return (
    <FieldGroup
      title={`Adding to order #${number}`}
      description="It has its own payment and invoice, and no delivery charge. It is picked and sent with that order."
    >
      {closed && (
        <Alert variant="error" className="col-span-full">
          {closed} Nothing more can be added to it.
        </Alert>
      )}
      {facts && (
        <div className="col-span-full [overflow-wrap:anywhere]">
          {facts.filter(Boolean).map((fact, index) => (
            <Text key={index} size="small">
              {fact}
            </Text>
          ))}
        </div>
      )}
      {lacksEmail && (
        <TextField
          control={control}
          name="email"
          label="E-mail"
          type="email"
          optional={payment !== "link"}
        />
      )}
      {lines.some(({ ageRestricted }) => ageRestricted) && (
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

export function Objections({ objections }: { objections: string[] }): ReactElement | null {
  if (objections.length === 0) return null
  return (
    <Alert variant="warning" className="col-span-full">
      {objections.join(" ")}
    </Alert>
  )
}
