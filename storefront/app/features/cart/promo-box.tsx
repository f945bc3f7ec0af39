import { Tag, X } from "lucide-react"
import { type KeyboardEvent, type ReactNode, useRef } from "react"
import type { AppliedCode } from "#contracts/cart/cart"
import { Field } from "~/ui/field"

const EFFECTS: Record<AppliedCode["effect"], string> = {
  freeDelivery: "Promo code applied: Free delivery",
  discount: "Promo code applied: Discount",
  none: "This code takes nothing off this cart",
}

interface PromoBoxProps {
  codes: AppliedCode[]
  refused?: { code: string; message: string }
}

/** Part of a form. */
export function PromoBox({ codes, refused }: PromoBoxProps): ReactNode {
  const apply = useRef<HTMLButtonElement>(null)
  const applyOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return
    event.preventDefault()
    apply.current?.click()
  }
  return (
    <div className="space-y-2">
      <div className="flex items-start gap-2">
        <Field
          // Empties the box once a code has been taken.
          key={codes.length}
          label="Promo code"
          name="code"
          defaultValue={refused?.code}
          error={refused?.message}
          maxLength={100}
          autoComplete="off"
          autoCapitalize="characters"
          className="min-w-0 flex-1"
          onKeyDown={applyOnEnter}
        />
        <button
          ref={apply}
          name="intent"
          value="applyCode"
          formNoValidate
          className="button button-outline mt-6 px-5"
        >
          Apply
        </button>
      </div>
      {codes.map(({ code, effect }) => (
        <p
          key={code}
          className="flex items-center gap-2 rounded-xl bg-mint pl-3 text-sm text-green"
        >
          <Tag size={16} className="shrink-0" />
          <span className="min-w-0 flex-1 py-2">
            <b className="block">{code}</b> {EFFECTS[effect]}
          </span>
          <button
            name="removeCode"
            value={code}
            formNoValidate
            aria-label={`Remove code ${code}`}
            className="icon-button"
          >
            <X size={16} />
          </button>
        </p>
      ))}
    </div>
  )
}
