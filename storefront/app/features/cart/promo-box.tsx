import { Tag, X } from "lucide-react"
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react"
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
  /** What was in the box when a page without scripts was sent for another reason. */
  typed?: string
  /** Where its buttons send the form, if not to the form's own action. */
  formAction?: string
}

function boxBeside(button: HTMLButtonElement | null): HTMLInputElement | null | undefined {
  return button?.form?.querySelector<HTMLInputElement>("input[name=code]")
}

/** Part of a form. */
export function PromoBox({ codes, refused, typed, formAction }: PromoBoxProps): ReactNode {
  const apply = useRef<HTMLButtonElement>(null)
  // Emptied in place once its code has been taken, so that it keeps the focus.
  useEffect(() => {
    const box = boxBeside(apply.current)
    const held = codes.map(({ code }) => code.toLowerCase())
    if (box && held.includes(box.value.trim().toLowerCase())) box.value = ""
  }, [codes])
  useEffect(() => {
    if (!refused) return
    boxBeside(apply.current)?.focus()
    // The focus alone can leave the reason, which is below the box, under the cart's bar.
    apply.current?.scrollIntoView({ block: "center" })
  }, [refused])
  const applyOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return
    event.preventDefault()
    apply.current?.click()
  }
  return (
    <div className="space-y-2 long-cart:space-y-1">
      <div className="flex items-start gap-2">
        <Field
          label="Promo code"
          name="code"
          defaultValue={refused?.code ?? typed}
          error={refused?.message}
          // eslint-disable-next-line jsx-a11y/no-autofocus -- without scripts, this brings the reason into view
          autoFocus={Boolean(refused)}
          maxLength={100}
          autoComplete="off"
          autoCapitalize="characters"
          className="min-w-0 flex-1 grid-cols-[auto_1fr] items-center gap-x-2 long-cart:grid long-cart:*:mb-0 long-cart:[&>p]:col-start-2"
          onKeyDown={applyOnEnter}
        />
        <button
          ref={apply}
          name="intent"
          value="applyCode"
          formAction={formAction}
          formNoValidate
          className="button button-outline mt-6 px-5 long-cart:mt-0"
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
          <span className="min-w-0 flex-1 py-2 long-cart:py-0 long-cart:text-xs">
            <b className="block long-cart:inline">{code}</b> {EFFECTS[effect]}
          </span>
          <button
            name="removeCode"
            value={code}
            formAction={formAction}
            formNoValidate
            aria-label={`Remove code ${code}`}
            className="icon-button long-cart:h-8"
            // This button is about to go. The box itself would raise a phone's keyboard.
            onClick={() => apply.current?.focus()}
          >
            <X size={16} />
          </button>
        </p>
      ))}
    </div>
  )
}
