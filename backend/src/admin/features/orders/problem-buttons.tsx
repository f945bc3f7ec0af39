import { Button, Textarea, toast } from "@medusajs/ui"
import { type ReactElement, useEffect, useRef, useState } from "react"
import { formatPence } from "#contracts/common/money"
import type { ProblemAnswer } from "#contracts/orders/inputs"
import type { ManagedOrder } from "#contracts/orders/managed-order"
import { MAX_PROBLEM_NOTE, type OpenProblem } from "#contracts/orders/problems"
import { Field } from "../../components/field"
import { request } from "../../lib/request"
import { InlineForm } from "./inline-form"
import { tellOfMoney, useOrderChange } from "./use-order"

interface ProblemProps {
  orderId: string
  problem: OpenProblem
  /** What accepting it takes off the order. */
  pence: number
}

type Answer = Pick<ProblemAnswer, "outcome"> & Partial<ProblemAnswer>

function sender({
  orderId,
  problem,
}: ProblemProps): (answer: Answer, key: string) => Promise<ManagedOrder> {
  return (answer, key) =>
    request("POST /admin/shop-orders/:id/problems", {
      id: orderId,
      input: { note: "", ...answer, problemId: problem.id, key },
    })
}

function DeclineForm({ close, ...props }: ProblemProps & { close: () => void }): ReactElement {
  const [note, setNote] = useState("")
  const box = useRef<HTMLTextAreaElement>(null)
  // The button that was pressed has gone.
  useEffect(() => box.current?.focus(), [])
  const change = useOrderChange(sender(props), ({ email }) =>
    toast.success(email ? "Declined. The customer has been e-mailed." : "Declined"),
  )
  return (
    <InlineForm
      name="Decline"
      submitLabel="Decline and tell them"
      change={change}
      onSubmit={() => change.mutate({ outcome: "declined", note })}
      onClose={close}
    >
      <Field
        label="Your reply"
        hint="It is e-mailed to the customer, and shown on their order's page."
      >
        {(aria) => (
          <Textarea
            {...aria}
            ref={box}
            maxLength={MAX_PROBLEM_NOTE}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        )}
      </Field>
    </InlineForm>
  )
}

/** Each settles the report in one press. */
export function ProblemButtons(props: ProblemProps): ReactElement {
  const { problem, pence } = props
  const [declining, setDeclining] = useState(false)
  const { mutate, isPending, variables } = useOrderChange(sender(props), (after) =>
    pence > 0 ? tellOfMoney(pence, after) : toast.success("Accepted"),
  )
  if (declining) return <DeclineForm {...props} close={() => setDeclining(false)} />
  const accept =
    pence > 0 ? `${problem.isPaid ? "Refund" : "Credit"} ${formatPence(pence)}` : "Accept"
  const button = (label: string, cameBack?: boolean): ReactElement => (
    <Button
      size="small"
      variant="secondary"
      disabled={isPending}
      isLoading={isPending && variables.cameBack === cameBack}
      onClick={() =>
        mutate(
          { outcome: "refunded", pence, cameBack },
          { onError: (error) => toast.error(error.message) },
        )
      }
    >
      {label}
    </Button>
  )
  return (
    <div className="flex flex-wrap gap-2">
      {problem.mayComeBack ? (
        <>
          {button(`${accept}: back on the shelf`, true)}
          {button(`${accept}: not back`, false)}
        </>
      ) : (
        button(accept)
      )}
      <Button
        size="small"
        variant="secondary"
        disabled={isPending}
        onClick={() => setDeclining(true)}
      >
        Decline
      </Button>
    </div>
  )
}
