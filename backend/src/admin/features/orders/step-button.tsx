import { Button, toast, usePrompt } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type OrderStep, wordingOf } from "#contracts/orders/steps"
import { request } from "../../lib/request"
import { useOrderChange } from "./use-order"

interface StepButtonProps {
  orderId: string
  step: OrderStep
  /** What is shown as owed to the customer. */
  pence?: number
  concernId?: string
}

export function StepButton({ orderId, step, ...shown }: StepButtonProps): ReactElement {
  const { label, done, warning } = wordingOf(step)
  const confirm = usePrompt()
  const { mutate, isPending } = useOrderChange(
    (input: typeof shown, key) =>
      request("POST /admin/shop-orders/:id/:step", { id: orderId, step, input: { ...input, key } }),
    ({ concerns }) => {
      const left = concerns.find(({ steps }) => steps.includes(step) && step !== "ask-payment")
      if (left) toast.warning(`${done}. ${left.title}.`)
      else toast.success(done)
    },
  )
  async function press(): Promise<void> {
    const asked = warning && {
      title: `${label}?`,
      description: warning,
      confirmText: label,
      cancelText: "Go back",
    }
    if (!asked || (await confirm(asked)))
      mutate(shown, { onError: (error) => toast.error(error.message) })
  }
  return (
    <Button size="small" variant="secondary" isLoading={isPending} onClick={() => void press()}>
      {label}
    </Button>
  )
}
