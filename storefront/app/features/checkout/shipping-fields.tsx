import { MapPin } from "lucide-react"
import type { InputHTMLAttributes, ReactNode } from "react"
import { useState } from "react"
import type { CartView } from "@contracts/cart"
import type { CheckoutDetails, DetailField, FieldErrors } from "@contracts/checkout"
import { assembleAddress, FIELD_LIMITS } from "@contracts/checkout"
import { normalisePostcode, POSTCODE_MESSAGE, unservedMessage } from "@contracts/postcode"
import { Field } from "~/ui/field"

const POSTCODE_CHECKED_FROM = 6

interface ShippingFieldsProps {
  cart: CartView
  /** What was last sent, and what was wrong with it. */
  sent: CheckoutDetails
  errors: FieldErrors
  save: () => void
}

export function ShippingFields({ cart, sent, errors, save }: ShippingFieldsProps): ReactNode {
  const [typed, setTyped] = useState(sent)
  const postcode = normalisePostcode(typed.postcode)
  const savedPostcode = normalisePostcode(cart.details.postcode)
  const liveErrors: FieldErrors = {}
  if (!postcode && typed.postcode.trim().length >= POSTCODE_CHECKED_FROM)
    liveErrors.postcode = POSTCODE_MESSAGE
  if (postcode === savedPostcode && cart.area?.surchargePence === null)
    liveErrors.postcode = unservedMessage(cart.area.name)

  const field = (
    name: DetailField,
    label: string,
    input: InputHTMLAttributes<HTMLInputElement> & { hint?: string },
  ): ReactNode => (
    <Field
      name={name}
      label={label}
      defaultValue={sent[name]}
      maxLength={FIELD_LIMITS[name]}
      required
      error={liveErrors[name] ?? (typed[name] === sent[name] ? errors[name] : undefined)}
      onChange={({ target: { value } }) => {
        setTyped((before) => ({ ...before, [name]: value }))
        // A postcode can change the price of delivery.
        const complete = name === "postcode" && cart.hasSpecialAreas && normalisePostcode(value)
        if (complete && complete !== savedPostcode) save()
      }}
      {...input}
    />
  )
  const address = assembleAddress(typed)
  const wide = "sm:col-span-2"
  return (
    <fieldset className="panel min-w-0">
      <legend className="panel-title">Shipping Information</legend>
      <div className="grid gap-4 sm:grid-cols-2">
        {field("email", "Email", {
          type: "email",
          autoComplete: "email",
          className: wide,
          hint: "Your confirmation and invoice go here.",
        })}
        {field("firstName", "First name", { autoComplete: "shipping given-name" })}
        {field("lastName", "Last name", { autoComplete: "shipping family-name" })}
        {field("address", "Address", { autoComplete: "shipping address-line1", className: wide })}
        {field("address2", "Flat or building (optional)", {
          autoComplete: "shipping address-line2",
          required: false,
          className: wide,
        })}
        {field("city", "City", { autoComplete: "shipping address-level2" })}
        {field("postcode", "Postcode", {
          autoComplete: "shipping postal-code",
          autoCapitalize: "characters",
          spellCheck: false,
        })}
        <Field label="Country" value="United Kingdom" readOnly />
        {field("phone", "Phone (optional)", {
          type: "tel",
          autoComplete: "shipping tel",
          required: false,
        })}
        {cart.lines.some(({ ageRestricted }) => ageRestricted) &&
          field("dateOfBirth", "Date of birth", {
            type: "date",
            autoComplete: "bday",
            className: wide,
            hint: "Your cart has something for over-18s only. Please have photo ID ready at the door.",
          })}
      </div>
      <p className="mt-4 flex min-h-11 gap-2 rounded-xl bg-cream p-3 text-sm">
        <MapPin size={18} className="mt-px shrink-0 text-red" />
        <span className="min-w-0">
          <b className="font-semibold">Delivery address: </b>
          {address ?? (
            <span className="text-muted">fill in the address, city and postcode above.</span>
          )}
        </span>
      </p>
    </fieldset>
  )
}
