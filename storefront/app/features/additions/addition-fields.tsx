import type { ReactNode } from "react"
import type { CartView } from "#contracts/cart/cart"
import { type CheckoutDetails, FIELD_LIMITS, type FieldErrors } from "#contracts/checkout/details"
import { useRootData } from "~/lib/root-data"
import { Field } from "~/ui/field"

interface AdditionFieldsProps {
  cart: CartView
  sent: CheckoutDetails
  errors: FieldErrors
}

/** The little that a checkout asks when the first order has the rest. */
export function AdditionFields({ cart, sent, errors }: AdditionFieldsProps): ReactNode {
  const { account } = useRootData()
  const { addition, details, lines } = cart
  const asksEmail = !account && addition?.lacksEmail
  // By this field the checkout knows a guest's form from one whose login has ended.
  const guestMark = !account && !asksEmail && <input type="hidden" name="email" value="" />
  if (addition?.closed) return guestMark
  return (
    <>
      {guestMark}
      {asksEmail ? (
        <Field
          name="email"
          label="Email"
          type="email"
          autoComplete="email"
          required
          maxLength={FIELD_LIMITS.email}
          defaultValue={sent.email}
          error={errors.email}
          hint="Your confirmation and invoice go here."
        />
      ) : (
        <p className="text-sm text-muted">Your confirmation and invoice go to {details.email}.</p>
      )}
      {lines.some(({ ageRestricted }) => ageRestricted) && (
        <Field
          name="dateOfBirth"
          label="Date of birth"
          type="date"
          autoComplete="bday"
          required
          defaultValue={sent.dateOfBirth}
          error={errors.dateOfBirth}
          hint="Your cart has something for over-18s only. Please have photo ID ready at the door."
        />
      )}
    </>
  )
}
