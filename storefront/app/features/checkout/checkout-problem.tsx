import { type ReactNode, useEffect, useRef } from "react"
import type { RefusalBody } from "#contracts/common/refusal"
import { TIMES_ANCHOR } from "~/features/delivery/offer"
import { showToast } from "~/lib/toasts"
import { Alert } from "~/ui/alert"

/** Brings the shopper to the first thing to put right. */
export function CheckoutProblem({ refusal }: { refusal: RefusalBody }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const { code, title, message, fields } = refusal
  const failed = code === "unavailable"
  useEffect(() => {
    const target = document.querySelector<HTMLElement>("main [aria-invalid]") ?? box.current
    target?.focus({ preventScroll: true })
    target?.scrollIntoView({ block: "center" })
    if (failed) showToast("error", `Failed to checkout: ${message}`)
  }, [refusal, failed, message])
  return (
    <div ref={box} tabIndex={-1} className="mb-4 outline-none">
      <Alert kind="error" title={title ?? "Checkout Failed"}>
        {failed && <p>There was an issue processing your order. Please try again.</p>}
        <p>{message}</p>
        {fields?.slotId ? (
          <a href={`#${TIMES_ANCHOR}`} className="font-medium underline">
            See the times
          </a>
        ) : (
          fields && <p>Please correct the errors in your shipping information.</p>
        )}
      </Alert>
    </div>
  )
}
